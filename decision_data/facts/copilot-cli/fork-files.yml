title: Files in a fork
subjects: [/fork worktree]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: A plain `/fork` works in the same folder as the original, so each sees the other's edits.
    evidence:
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
