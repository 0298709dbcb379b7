title: Where what you type is saved
subjects: [command history, session-state]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      What you type is saved unencrypted in three places under `~/.copilot`: the folder `session-state`,
      `session-store.db` and `command-history-state.json`.
    evidence:
      - kind: experiment
        name: session-delete
        outcome: .copilot/command-history-state.json, .copilot/session-state, .copilot/session-store.db; deleted, left in command-history-state.json
