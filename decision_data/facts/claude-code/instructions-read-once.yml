title: Editing `CLAUDE.md` during a session
subjects: [CLAUDE.md edits]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      An edit to the root or user `CLAUDE.md` reaches a running session with your next message, as a note
      that the file has changed. The old text is sent too, until `/clear` or `/compact`.
    contradicts: A running session does not notice an edit to `CLAUDE.md`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [session start, holds them in memory]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#editing-claude-md-mid-session
        terms: [reload them, /clear, /compact, restart]
      - kind: experiment
        name: instructions-edit
        outcome: "message: old and new, same prefix; compact: new; clear: new"
