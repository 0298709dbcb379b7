title: Editing `CLAUDE.md` and the cache
subjects: [CLAUDE.md edits, CLAUDE.md changes, CLAUDE.md changed]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      An edit to the root or user `CLAUDE.md` during a session keeps the cache, because the session goes
      on with the old text.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [mid-session, cached prefix stays intact]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [session start, holds them in memory]
