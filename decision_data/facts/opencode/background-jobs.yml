title: Background commands
subjects: [background]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      A command that the model starts in the background keeps running through compaction, a fork and a rewind.
    evidence:
      - kind: experiment
        name: job-across-compact
        outcome: survives
      - kind: experiment
        name: job-across-fork
        outcome: survives
      - kind: experiment
        name: job-across-rewind
        outcome: survives
