title: Where sessions are kept
subjects: [session-state, COPILOT_HOME]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      A session's messages and replies are kept as plain text in `~/.copilot/session-state/ID/events.jsonl`.
    conditions: If `COPILOT_HOME` is set, that folder takes the place of `~/.copilot`.
    evidence:
      - kind: experiment
        name: session-folder
        outcome: events.jsonl, moved by COPILOT_HOME
