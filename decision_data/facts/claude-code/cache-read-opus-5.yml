title: The price of a cache read on Opus 5
subjects: [Claude Opus 5, Opus 5 cache reads]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: On Opus 5, a cache read costs {value} times the base input price.
    value: 0.1
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Claude Opus 5, $0.50 / MTok]
        note: $0.50 over $5 is 0.1.
