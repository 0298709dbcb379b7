title: Files in a fork
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: A fork works in the same folder as the original, so each sees the other's edits.
    evidence:
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
