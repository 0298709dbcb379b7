title: Telling compaction what to keep
subjects: [/compact]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/compact` takes no focus. With text after it, the line goes to the model as an ordinary message and
      nothing is compacted.
    advice: Have OpenCode write what matters to a file, then send `/compact` alone.
    evidence:
      - kind: experiment
        name: compact-focus
        outcome: sent-as-message
