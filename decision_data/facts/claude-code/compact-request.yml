title: How the summary is written
subjects: [summarization request]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      The summary comes from one more request that repeats the system prompt, tools and history of the
      conversation. With a warm cache, most of the wait is the model writing it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [separate request, "system prompt, tools, and the history"]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [most of its time generating the summary]
