title: Skills in use, after compaction
subjects: [SKILL.md]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Compaction drops the text of a skill that the model loaded earlier. It has to load the skill again.
    conditions: >-
      What a summary from OpenAI's own service retains of a skill is unknown. A skill that you name yourself
      was not tested.
    advice: Name the skill again after you compact.
    evidence:
      - kind: experiment
        name: skill-after-compact
        outcome: dropped
      - kind: experiment
        name: provider-compaction
        outcome: "chat, instructions; replies dropped"
