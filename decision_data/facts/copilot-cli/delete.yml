title: Deleting a session
subjects: [/session delete]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      `/session delete` deletes the open session at once, without asking. What you typed stays in
      `~/.copilot/command-history-state.json`.
    evidence:
      - kind: experiment
        name: session-delete
        outcome: .copilot/command-history-state.json, .copilot/session-state, .copilot/session-store.db; deleted, left in command-history-state.json
