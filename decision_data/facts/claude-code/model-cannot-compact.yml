title: Whether the model can run `/compact`
subjects: [Skill tool]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: The model cannot run `/compact` through its Skill tool.
    conditions: This says nothing of a tool that a plugin may add.
    advice: Type it yourself.
    contradicts: A skill or a line in `CLAUDE.md` can have the agent compact when it finishes a task.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/skills#restrict-claudes-skill-access
        terms: [Other built-in commands such as]
      - kind: experiment
        name: model-runs-commands
        outcome: project, personal
