title: Editing `CLAUDE.md` and the cache
subjects: [CLAUDE.md edits, CLAUDE.md changes, CLAUDE.md changed]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      An edit to the root or user `CLAUDE.md` during a session keeps the cache, because requests still
      start with the old text.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [mid-session, cached prefix stays intact]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [session start, holds them in memory]
      - kind: experiment
        name: instructions-edit
        outcome: "message: old and new, same prefix; compact: new; clear: new"
        not_run: No real cache was used. The run shows that the request starts as the one before it did.
