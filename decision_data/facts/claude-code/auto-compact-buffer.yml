title: How far below the window compaction starts
subjects: [compact buffer]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: Automatic compaction starts about {value} tokens below the auto-compact window.
    value: 33000
    evidence:
      - kind: experiment
        name: auto-compact-buffer
        outcome: "300k: 33K below; 1m: 33K below"
