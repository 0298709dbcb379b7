title: Skills after compaction
subjects: []
statements:
  - since: "0.0.399"
    recorded: 2027-01-02
    text: Skills stayed in effect after compaction, by the release notes.
    advice: Check which skills the model still follows after a compaction.
    evidence:
      - kind: changelog
        release: "0.0.399"
        terms: [Skills remain effective, compacted]
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      After compaction, only the skill that was used last is sent again, whole. The model gets the names of the
      earlier ones, and has to load them again.
    advice: After you compact, name each skill that the work still needs.
    evidence:
      - kind: experiment
        name: skill-after-compact
        outcome: sent
      - kind: experiment
        name: short-skills-after-compact
        outcome: kept 3
      - kind: experiment
        name: long-skills-after-compact
        outcome: kept 7; 8K of each; told of the rest
