title: Background commands after a fork
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: A background command keeps running when you fork.
    evidence:
      - kind: experiment
        name: job-across-fork
        outcome: survives
