title: Deleting a saved session
subjects: [codex delete]
statements:
  - since: "0.140.0"
    recorded: 2027-01-04
    text: >-
      `codex delete` and `/delete` remove a session for good.
    advice: Use `/archive` instead for a session that you may want again.
    evidence:
      - kind: changelog
        release: "0.140.0"
        terms: [permanent session deletion, codex delete]
  - seen: "0.177.4"
    refines: true
    recorded: 2027-01-02
    text: >-
      `codex delete` followed by a session ID or name removes that session for good.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#codex-delete
        terms: [Permanently delete a saved interactive session]
        note: An undated copy from autumn 2026.
