title: Background commands after compaction
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: A background command keeps running through compaction.
    evidence:
      - kind: experiment
        name: job-across-compact
        outcome: survives
