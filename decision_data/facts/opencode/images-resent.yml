title: Images in the history
subjects: [screenshots]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      An image that the model has opened is sent again in later turns. Compaction drops it from the older
      ones.
    evidence:
      - kind: experiment
        name: images-resent
        outcome: sent again, dropped
