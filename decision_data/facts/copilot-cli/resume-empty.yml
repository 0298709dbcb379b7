title: When resuming opens an empty session
subjects: [--resume, --session-id]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      In the list that `copilot --resume` opens, the selected first row is a new, empty session. Your
      earlier session comes back from its own row, or with `copilot --resume=ID`.
    conditions: >-
      `--session-id` with an unknown id also opens an empty session. `--resume` with one says `No session,
      task, or name matched`.
    advice: Move down to your session before you press Enter.
    evidence:
      - kind: experiment
        name: resume-empty
        outcome: "empty: first row, unknown --session-id; unknown --resume fails"
