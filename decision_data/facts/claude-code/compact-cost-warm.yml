title: What compacting costs while the cache is warm
subjects: [summarization request]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      Compacting takes one extra request over the whole history. While the cache is warm, that history
      is read at the cached rate.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [cache is warm, fraction]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [separate request, summarization instruction]
      - kind: experiment
        name: compact-requests
        outcome: "1 over the same prefix; same session, tools, system prompt"
        note: It shows the one request and its prefix. The rate is the vendor's word.
