title: Where skills are installed
subjects: [.agents/skills]
statements:
  - since: "1.0.11"
    recorded: 2027-01-02
    text: Copilot CLI finds personal skills in `~/.agents/skills`.
    advice: One copy of a skill there also serves Codex and OpenCode.
    evidence:
      - kind: experiment
        name: personal-skill
        outcome: found
      - kind: changelog
        release: "1.0.11"
        terms: [~/.agents/skills/, personal skill]
