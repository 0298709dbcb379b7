title: The cache of a subagent
subjects: [subagentPromptCacheTtl, prompt caching for that agent, subagent prompt cache]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      An ordinary subagent's prompt starts differently, so it cannot use the main conversation's cache. The
      main conversation's prompt stays as it was, so its cache goes on serving it.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#subagents-and-the-cache
        terms: [doesn't read the parent's cache]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#subagents-and-the-cache
        terms: [parent's cache is unaffected]
      - kind: experiment
        name: subagent-prefix
        outcome: own prefix, main intact
