title: The cache after `/clear`
subjects: [Changed /clear, and on /clear]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      After `/clear` the cached history is of no further use. The system prompt comes before it, and can
      still be read from the cache.
    conditions: We compared requests. Real cache hits were not measured.
    changes:
      - release: "2.1.333"
        text: >-
          Since 2.1.333, `/clear` refreshes the tool descriptions. After a change of mode they can
          differ, and a cache cannot serve what has changed.
        advice: Expect the first request after `/clear` to cost more if you have changed mode or settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#how-the-cache-is-organized
        terms: [Project context, /clear]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#how-the-cache-is-organized
        terms: [conversation layer leaves the system prompt]
        note: Our inference from how the docs describe the layers.
      - kind: changelog
        release: "2.1.333"
        terms: [tool descriptions sent to the model, now refresh]
      - kind: experiment
        name: clear-requests
        outcome: "0 requests; same tools, system prompt"
      - kind: experiment
        name: clear-refreshes-tools
        outcome: on-clear
