title: Skills after compaction
subjects: []
statements:
  - since: "0.0.399"
    recorded: 2027-01-02
    text: The text of a skill in use is sent again after compaction.
    conditions: We tested one small skill.
    advice: There is no need to invoke a skill again after compaction.
    evidence:
      - kind: experiment
        name: skill-after-compact
        outcome: sent
      - kind: changelog
        release: "0.0.399"
        terms: [Skills remain effective, compacted]
