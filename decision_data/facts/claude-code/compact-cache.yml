title: The cache after compaction
subjects: [Changed compaction, earlier system prompt, conversation compacts]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      After compaction the shorter history has to be cached anew. The system prompt normally stays cached.
    changes:
      - release: "2.1.333"
        text: >-
          Compaction rebuilds the system prompt and, since 2.1.333, refreshes the tool descriptions. We
          infer that a change in either, as after a change of mode or settings, is not served from the
          cache.
        advice: >-
          Expect the first request after a compaction to cost more if you have changed mode or settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [invalidates the conversation layer]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#compacting-the-conversation
        terms: [reuses the system prompt layer]
      - kind: changelog
        release: "2.1.328"
        terms: [automatic compaction reusing, instead of rebuilding it]
      - kind: changelog
        release: "2.1.333"
        terms: [tool descriptions sent to the model, now refresh]
      - kind: experiment
        name: compact-requests
        outcome: "1 over the same prefix; same session, tools, system prompt"
