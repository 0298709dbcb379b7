title: Typing during a turn
subjects: [queued]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      Text sent during a turn is marked as queued, but joins that turn as soon as the running command
      ends.
    evidence:
      - kind: experiment
        name: text-during-turn
        outcome: running-turn
