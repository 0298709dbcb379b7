title: How long `CLAUDE.md` should be
subjects: [200 lines, large CLAUDE.md startup notice]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Anthropic advises keeping `CLAUDE.md` under {value} lines.
    value: 200
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#move-instructions-from-claude-md-to-skills
        terms: [under 200 lines]
