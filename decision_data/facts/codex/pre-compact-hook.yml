title: A hook before compaction
subjects: [PreCompact]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A `PreCompact` hook runs before manual and automatic compaction, and can stop it by returning `continue:
      false`.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#precompact
        terms: [PreCompact, 'continue: false', stops before]
        note: An undated copy from summer 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#precompact
        terms: [trigger, values are, manual, auto]
        note: An undated copy from summer 2026.
      - kind: experiment
        name: compaction-hooks
        outcome: "manual: before, after, stopped; auto: before, after, stopped; text dropped"
