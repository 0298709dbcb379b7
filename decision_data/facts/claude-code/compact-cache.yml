title: The cache after compaction
subjects: [Changed compaction, earlier system prompt, conversation compacts]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      After compaction the messages no longer match what was cached, from the first one on. The tools and
      the system prompt are normally sent unchanged, so they still do.
    changes:
      - release: "2.1.333"
        text: >-
          Since 2.1.333, compaction refreshes the tool descriptions. If a change of settings has altered
          them, they no longer match either.
        advice: >-
          Expect the first request after a compaction to cost more if you have changed mode or settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [invalidates the conversation layer]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [reads this layer from the cache]
      - kind: changelog
        release: "2.1.328"
        terms: [automatic compaction reusing, instead of rebuilding it]
        note: Compaction also rebuilds a system prompt that is out of date.
      - kind: changelog
        release: "2.1.333"
        terms: [tool descriptions sent to the model, now refresh]
      - kind: experiment
        name: compact-requests
        outcome: "1 over the same prefix; same session, tools, system prompt"
      - kind: experiment
        name: tools-after-compact
        outcome: "at compaction"
