title: When `SessionStart` hooks run
subjects: [SessionStart matcher, SessionStart source, report source]
statements:
  - seen: "2.1.213"
    recorded: 2027-01-02
    text: '`SessionStart` hooks saw a forked session as `resume`.'
    evidence:
      - kind: changelog
        release: "2.1.214"
        terms: [SessionStart, '"fork"', '"resume"']
        note: Known from the entry that changed it.
  - since: "2.1.214"
    recorded: 2027-01-02
    text: >-
      `SessionStart` hooks run at start, on resume, and after a clear, a compaction or a fork. Their `source`
      is `startup`, `resume`, `clear`, `compact` or `fork`.
    advice: Add `fork` to the matcher of a hook that should also run in copies.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#sessionstart
        terms: [compact, Auto or manual compaction]
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#sessionstart
        terms: [forked from an existing one, /branch]
      - kind: changelog
        release: "2.1.214"
        terms: [SessionStart, '"fork"']
      - kind: experiment
        name: session-start-sources
        outcome: startup; compact; fork; clear; resume
