title: Whether the model can start a skill
subjects: [disable-model-invocation]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      The model can start a skill by itself, unless the skill sets `disable-model-invocation: true`.
    contradicts: A skill runs only when you type it, as a new turn.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/skills#restrict-claudes-skill-access
        terms: [invoke any skill, disable-model-invocation]
      - kind: experiment
        name: model-runs-commands
        outcome: project, personal
