title: The window behind a gateway
subjects: [1M context window]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Behind a gateway, Sonnet 5 was held to a 200K window unless you picked its 1M variant.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#sonnet-5-context-window
        terms: [ANTHROPIC_BASE_URL, verify 1M support]
  - since: "2.1.285"
    recorded: 2027-01-02
    text: >-
      Behind a custom `ANTHROPIC_BASE_URL`, Claude Code uses the 1M window of models that have one.
    advice: If your gateway stops at 200K, run `/autocompact 200k`.
    evidence:
      - kind: changelog
        release: "2.1.285"
        terms: [ANTHROPIC_BASE_URL, 1M context window]
