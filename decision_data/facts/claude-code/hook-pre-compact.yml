title: What a `PreCompact` hook can do
subjects: [PreCompact]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A `PreCompact` hook runs before `manual` and `auto` compaction, and can block it by exiting with
      code 2.
    conditions: >-
      If it keeps blocking until the window is full, or until the service rejects a request as too long, the
      message fails.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#precompact
        terms: [code 2, block compaction]
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#precompact
        terms: [context-limit error, request fails]
      - kind: experiment
        name: blocked-compaction
        outcome: stops-when-full
      - kind: source
        release: "2.1.358"
        terms: [runs despite a PreCompact hook's block]
        note: The program can log this line. Neither of our cases led to it, and what does is unknown.
      - kind: experiment
        name: blocked-compaction-rejected
        outcome: request-fails
