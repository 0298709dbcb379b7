title: Whether Anthropic names a size at which to compact
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      We found no size or percentage at which Anthropic says to compact by hand. Its advice goes by the
      work: compact at a pause, and clear when the task changes.
    contradicts: Anthropic says to compact once the window is a set percentage full.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [natural break, between tasks]
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#keep-cost-and-context-down
        terms: [/clear, between unrelated tasks]
      - kind: silent
        url: https://code.claude.com/docs/en/costs
        terms: [compact at]
