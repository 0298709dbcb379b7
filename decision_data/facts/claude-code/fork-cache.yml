title: Whether a fork reads the cache of the original
subjects: [fork subagents]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      A `/subtask` subagent and a `/fork` copy both start with the whole of the original's prompt, so a
      warm cache can serve them.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#subagents-and-the-cache
        terms: [fork, reads the parent's cache]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#subagents-and-the-cache
        terms: [Session copies, stays intact]
      - kind: experiment
        name: subtask
        outcome: same prefix, result only
      - kind: experiment
        name: background-fork
        outcome: same prefix, told to make a worktree, you stay
