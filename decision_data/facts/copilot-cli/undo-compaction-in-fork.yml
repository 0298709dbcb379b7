title: Undoing a compaction in a copy
subjects: [/fork]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      In a copy made with `/fork` after a compaction, `/rewind` and `Conversation only` can still go back to
      before the compaction. The earlier turns return, and files stay as they are.
    evidence:
      - kind: experiment
        name: undo-compaction-in-fork
        outcome: undone, file kept
