title: The price of a cache read on Sonnet 5
subjects: [Claude Sonnet 5, Sonnet 5 cache reads]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: On Sonnet 5, a cache read costs {value} times the base input price.
    value: 0.1
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Claude Sonnet 5, $0.20 / MTok]
        note: $0.20 over $2 is 0.1.
