title: How many subagents run at once
subjects: [CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS]
statements:
  - since: "2.1.217"
    recorded: 2027-01-02
    text: Up to 20 subagents could run at once.
    advice: Split a larger job into rounds.
    evidence:
      - kind: changelog
        release: "2.1.217"
        terms: [CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS, default 20]
  - since: "2.1.349"
    recorded: 2027-01-02
    text: >-
      Up to 64 subagents can run at once in a session, or 32 on a machine with 4 GB of memory or less.
      `CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS` sets another limit.
    advice: Set a lower limit if parallel subagents use up your plan too fast.
    evidence:
      - kind: changelog
        release: "2.1.349"
        terms: [CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS, from 20 to 64]
