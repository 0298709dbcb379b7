title: What compacting costs while the cache is warm
subjects: [summarization request]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      Compacting takes one extra request over the history. It starts with the conversation exactly as
      that was last sent, so it matches what a warm cache holds.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [cache is warm, fraction]
        note: The vendor says that it then costs a fraction of the full price.
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [separate request, summarization instruction]
      - kind: experiment
        name: compact-requests
        outcome: "1 over the same prefix; same session, tools, system prompt"
