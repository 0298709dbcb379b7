title: Starting afresh during a turn
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      `/new` acts at once during a turn. The old turn goes on out of sight.
    advice: Let the turn end first, or two sessions will work in your folder.
    evidence:
      - kind: experiment
        name: new-during-turn
        outcome: goes-on-unseen
