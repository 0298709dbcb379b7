title: Undoing a compaction in a copy
subjects: [/branch]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-04
    text: >-
      In a copy made with `/branch` after a compaction, `/rewind` and `Restore conversation` can still go back
      to before the compaction. The earlier turns return, and files stay as they are.
    evidence:
      - kind: experiment
        name: undo-compaction-in-fork
        outcome: undone, file kept
