title: Instruction files after `/clear`
subjects: [Changed /clear, CLAUDE.md after /clear, instructions stop loading]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      After `/clear`, `CLAUDE.md`, auto memory and rules without a path scope are loaded afresh.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#how-the-cache-is-organized
        terms: [Project context, auto memory, /clear]
      - kind: experiment
        name: clear-carries
        outcome: instructions
      - kind: experiment
        name: clear-reloads
        outcome: CLAUDE.md, auto memory, rule
