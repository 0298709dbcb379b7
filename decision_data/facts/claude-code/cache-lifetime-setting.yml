title: Choosing how long the cache lasts
subjects: [promptCacheTtl, CLAUDE_CODE_PROMPT_CACHE_TTL]
statements:
  - since: "2.1.242"
    recorded: 2027-01-02
    text: >-
      The `promptCacheTtl` setting takes `5m` or `1h` for the main conversation. `subagentPromptCacheTtl`
      does the same for other requests.
    advice: >-
      With an API key, choose `1h` if you often pause for more than five minutes. Its cache writes cost
      more.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#choose-the-ttl-yourself
        terms: [promptCacheTtl, CLAUDE_CODE_PROMPT_CACHE_TTL]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#choose-the-ttl-yourself
        terms: [Everything else, subagentPromptCacheTtl]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#choose-the-ttl-yourself
        terms: [Both settings, v2.1.242]
      - kind: experiment
        name: cache-marks
        outcome: "default: 5m 5m; promptCacheTtl: 1h 5m; subagentPromptCacheTtl: 5m 1h; disabled: none none"
        not_run: Only `1h` was set, and of the other requests only those of a subagent were read.
