title: The price of a long prompt on Haiku 5.5
subjects: [Claude Haiku 5.5]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      On Haiku 5.5, input and output cost {value} times as much once the prompt is over 100K tokens.
    value: 5
    evidence:
      - kind: changelog
        release: "2.1.293"
        terms: [Haiku 5.5, $0.50/$2.50, over 100K]
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Haiku 5.5, "up to 100,000 tokens", $0.10, $0.50]
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Haiku 5.5, "over 100,000 tokens", $0.50, $2.50]
