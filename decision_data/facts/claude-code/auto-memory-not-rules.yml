title: Rules in auto memory
subjects: [MEMORY.md]
statements:
  - since: "2.1.348"
    recorded: 2027-01-02
    text: The model is no longer told to follow `MEMORY.md`, its auto memory, exactly.
    advice: Move any strict rule from auto memory into `CLAUDE.md`.
    evidence:
      - kind: changelog
        release: "2.1.348"
        terms: [MEMORY.md, no longer presented, strict rules]
