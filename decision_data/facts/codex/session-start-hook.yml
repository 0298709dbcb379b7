title: Adding context after a clear or compaction
subjects: [SessionStart]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A `SessionStart` hook runs at start-up and after a resume, clear, compaction or fork. What it prints
      is added to the context.
    conditions: >-
      Output beyond about 2,500 tokens is shortened unless the hook sets `additionalContextLimit`.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#sessionstart
        terms: [source, startup, resume, clear, compact]
        note: An undated copy from summer 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#sessionstart
        terms: [additionalContext, is added, developer context]
        note: An undated copy from summer 2026.
      - kind: experiment
        name: start-hook-sources
        outcome: start, compact, fork, clear, resume
      - kind: experiment
        name: start-hook-size
        outcome: "under: whole, over: shortened, raised: whole"
