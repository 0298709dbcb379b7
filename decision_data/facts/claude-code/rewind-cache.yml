title: The cache after a rewind
subjects: [Changed /rewind, cache after /rewind, cache after a rewind]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      The first request after a rewind repeats the earlier prompt, so a warm cache can serve it.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#rewinding-the-conversation
        terms: [earlier cache entry]
      - kind: experiment
        name: rewind-prefix
        outcome: same-prefix
