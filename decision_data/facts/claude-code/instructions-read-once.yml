title: Editing `CLAUDE.md` during a session
subjects: [CLAUDE.md edits]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      An edit to the root or user `CLAUDE.md` does not reach a running session. It takes effect after
      `/clear`, `/compact` or a restart.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [session start, holds them in memory]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [reload them, /clear, /compact, restart]
