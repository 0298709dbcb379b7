title: Typing during a turn
subjects: [steering, Ctrl+Q]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      Text sent with Enter reaches the model at once, even while a command runs. Ctrl+Q holds it until the
      turn ends.
    evidence:
      - kind: experiment
        name: text-during-turn
        outcome: at-once
      - kind: experiment
        name: text-with-queue-key
        outcome: next-turn
