title: Where skills are installed
subjects: [.agents/skills]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: OpenCode finds personal skills in `~/.agents/skills`.
    evidence:
      - kind: experiment
        name: personal-skill
        outcome: found
