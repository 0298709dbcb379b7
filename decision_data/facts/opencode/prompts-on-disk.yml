title: Where what you type is saved
subjects: [prompt history, opencode.db]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      What you type is saved unencrypted in `~/.local/share/opencode/opencode.db`, and in
      `~/.local/state/opencode/prompt-history.jsonl`.
    evidence:
      - kind: experiment
        name: session-delete
        outcome: .local/share/opencode/opencode.db, .local/state/opencode/prompt-history.jsonl; deleted, left in prompt-history.jsonl
