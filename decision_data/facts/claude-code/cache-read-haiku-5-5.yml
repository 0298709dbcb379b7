title: The price of a cache read on Haiku 5.5
subjects: [Claude Haiku 5.5, Haiku 5.5 cache reads]
statements:
  - seen: "2.1.330"
    recorded: 2027-01-02
    text: On Haiku 5.5, a cache read costs {value} times the base input price.
    value: 0.1
    conditions: For prompts of up to 100K tokens.
    evidence:
      - kind: docs
        url: https://platform.claude.com/docs/en/about-claude/pricing#model-pricing
        terms: [Haiku 5.5, "up to 100,000 tokens", $0.10, $0.01]
        note: $0.01 over $0.10 is 0.1.
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        not_run: No bill was seen. The run shows the price that Claude Code's own cost figure assumes.
        note: >-
          With a scripted model, the cost figure of Claude Code priced Haiku 5.5 at $0.10 per million
          input tokens and $0.01 per million cache reads.
