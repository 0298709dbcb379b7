title: What a `PreCompact` hook can do
subjects: [PreCompact]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A `PreCompact` hook runs before `manual` and `auto` compaction, and can block it by exiting with
      code 2.
    conditions: >-
      If it keeps blocking until the window is full, messages are refused. The program can also compact
      despite the block when a request cannot go out otherwise; we did not see that happen.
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
        note: A line that the program can log.
