title: Where skills are installed
subjects: [.claude/skills]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Claude Code finds project skills in `.claude/skills` and personal ones in `~/.claude/skills`.
      A slash and the name of a skill starts it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/skills#where-skills-live
        terms: [Personal, ~/.claude/skills, All your projects]
      - kind: docs
        url: https://code.claude.com/docs/en/skills#where-skills-live
        terms: [.claude/skills, This project only]
      - kind: docs
        url: https://code.claude.com/docs/en/skills#control-who-invokes-a-skill
        terms: [You can type, /skill-name, invoke it directly]
      - kind: experiment
        name: skill-by-name
        outcome: "project: with chat; personal: with chat; forked: without chat"
