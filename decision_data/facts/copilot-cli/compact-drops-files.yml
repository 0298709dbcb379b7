title: Files after compaction
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: Compaction drops the content of files that were read.
    evidence:
      - kind: experiment
        name: files-after-compact
        outcome: dropped
      - kind: experiment
        name: last-read-after-compact
        outcome: "message"
