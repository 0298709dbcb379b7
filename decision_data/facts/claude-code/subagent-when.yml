title: What Anthropic says subagents are for
statements:
  - seen: "2.1.283"
    recorded: 2027-01-02
    text: >-
      Anthropic recommends subagents for parallel work, noisy output and independent review. Each of these
      uses extra tokens.
    contradicts: Use subagents whenever you can, to protect the context window.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#what-you-can-stop-doing
        terms: [protect your context window, extra tokens]
