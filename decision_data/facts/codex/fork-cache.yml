title: Whether a fork reuses the cache
subjects: [prompt_cache_key, cache affinity, prompt cache]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A fork may not reuse the original's prompt cache. In one user's measurements its first request had
      no cached tokens, while the original had about 99%.
    conditions: >-
      A fork sends a new cache key and a new session id. That user found that the key alone does not
      explain the miss. We found no statement from the vendor.
    advice: Budget for one uncached read of the whole history.
    contradicts: A Codex fork is cheap because it shares the cached history.
    evidence:
      - kind: experiment
        name: fork-prefix
        outcome: same-prefix-new-key
        not_run: The runs show the new key and session id. The cache's figures are that user's, and were not measured.
      - kind: report
        url: https://github.com/openai/codex/issues/44716
        terms: [session-id, independently of]
        note: Measured on 0.154.0. Read in an excerpt of the thread.
