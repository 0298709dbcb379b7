title: What a subagent is given
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: The `general` subagent gets its brief and `AGENTS.md`, and nothing of your chat.
    evidence:
      - kind: experiment
        name: subagent-carries
        outcome: instructions
