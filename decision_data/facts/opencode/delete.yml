title: Deleting a session
subjects: [session delete]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      `opencode session delete` and an ID deletes that session at once, without asking. What you typed stays
      in `~/.local/state/opencode/prompt-history.jsonl`.
    evidence:
      - kind: experiment
        name: session-delete
        outcome: .local/share/opencode/opencode.db, .local/state/opencode/prompt-history.jsonl; deleted, left in prompt-history.jsonl
