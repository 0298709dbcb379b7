title: The price of a cache read on Sonnet 4.6
subjects: [Claude Sonnet 4.6, Sonnet 4.6 cache reads]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: On Sonnet 4.6, a cache read costs {value} times the base input price.
    value: 0.1
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Claude Sonnet 4.6, $0.30 / MTok]
        note: $0.30 over $3 is 0.1.
