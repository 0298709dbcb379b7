title: How long the cache lasts
subjects: [prompt_cache_options, prompt_cache_retention, prompt cache]
statements:
  - seen: "0.165.0"
    recorded: 2027-01-04
    text: On GPT-5.6 and later, the API keeps a cached prompt for at least {value} by default.
    value: 30 minutes
    conditions: Users of ChatGPT plans report misses after as little as five minutes.
    evidence:
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#cache-lifetime
        terms: [30m, default, 30 minutes]
        note: An undated copy that names GPT-6.1 Terra.
      - kind: report
        url: https://github.com/earendil-works/pi/issues/8463
        terms: [Codex itself, cache misses, 30 min]
        note: Users saw misses sooner than that, in Codex too.
