title: Skills after compaction
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: Compaction drops the text of a skill that was loaded in an older turn.
    advice: Ask for the skill again.
    evidence:
      - kind: experiment
        name: skill-after-compact
        outcome: dropped
