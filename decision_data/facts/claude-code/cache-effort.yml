title: The cache after a change of effort
subjects: [changing effort, effort keeps]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Changing the effort level made the next request process the whole history again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#changing-effort-level
        terms: [keyed by, no cache hits]
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      On most models, changing the effort level loses the cache. Newer ones, such as Opus 5.5 and Sonnet
      5.5, keep it.
    changes:
      - release: "2.1.347"
        text: On Bedrock, Google Cloud and the Claude apps gateway, newer models keep it only from 2.1.347.
        advice: On those providers, update before you change the effort level in a long session.
    advice: Choose the effort level at the start, unless your model is one that keeps the cache.
    contradicts: Changing the effort level always breaks the cache.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#changing-effort-level
        terms: [On most models, no cache hits]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#changing-effort-level
        terms: [Opus 5.5, keeps the cache]
      - kind: changelog
        release: "2.1.347"
        terms: [changing effort keeps the prompt cache]
