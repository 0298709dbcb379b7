title: Whether `CLAUDE.md` is enforced
subjects: [must follow exactly, strict rules]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      The model reads `CLAUDE.md` as guidance, and can depart from it. Claude Code itself enforces permission
      rules in settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#enforce-the-rules-that-cant-have-exceptions
        terms: [for guidelines, doesn't apply]
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#enforce-the-rules-that-cant-have-exceptions
        terms: [configuration, applies itself]
