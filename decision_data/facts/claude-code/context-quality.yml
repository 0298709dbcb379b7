title: What Anthropic says of a full context
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Anthropic called the context window the main constraint, and said that answers get worse as it
      fills. It gave no figures.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices
        terms: [LLM performance degrades]
  - seen: "2.1.283"
    recorded: 2027-01-02
    text: >-
      Anthropic no longer advises managing the context window aggressively. It still advises `/clear`
      between tasks, for better answers and lower cost.
    advice: Clear between tasks. Do not compact only because the percentage looks high.
    contradicts: Context is your main constraint, so manage it aggressively.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#what-you-can-stop-doing
        terms: [manage it aggressively, 1M-token window]
