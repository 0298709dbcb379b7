title: How long the cache of a subagent lasts
subjects: [subagentPromptCacheTtl]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      Requests by subagents, forks and compaction get the five-minute cache by default, even on a
      subscription.
    changes:
      - release: "2.1.339"
        text: Since 2.1.339, `/btw` uses the lifetime of the main conversation.
        advice: Use `/btw` for a side question whenever the main conversation is still cached.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#which-ttl-each-request-gets
        terms: [Everything else, Five minutes]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#which-ttl-each-request-gets
        terms: [Everything else, "forks, compaction"]
      - kind: changelog
        release: "2.1.339"
        terms: [/btw, follows promptCacheTtl]
