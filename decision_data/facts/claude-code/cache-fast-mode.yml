title: The cache after turning on fast mode
subjects: [turning on fast mode, toggling fast mode, fast mode price]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      The first time you turned on fast mode in a conversation, the whole history was processed again, at
      fast mode prices. The docs said that later switches kept the cache.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [request header, no cache hits]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [billed at, fast mode rates]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [once per conversation]
  - seen: "2.1.332"
    recorded: 2027-01-04
    text: >-
      Fast mode and standard speed have separate caches. The first time you turn fast mode on, the whole
      history is processed again at its prices. Each later switch pays for what that speed has not cached.
    conditions: Falling back to standard speed after a rate limit counts as a switch.
    advice: Turn fast mode on at the start of a conversation, and do not switch back and forth.
    contradicts: Fast mode breaks the cache only once in a conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [standard speed, separate caches]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [first time, uncached at fast mode rates]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [Each later toggle, uncached]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#turning-on-fast-mode
        terms: [rate limit, count as toggles]
