title: Files after compaction
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: Compaction drops the content of files that were read in older turns.
    evidence:
      - kind: experiment
        name: files-after-compact
        outcome: dropped
