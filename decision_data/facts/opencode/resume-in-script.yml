title: Continuing a session from a script
subjects: [non-interactive resume]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `opencode run --format json` and a prompt prints the session's id as `sessionID`. `opencode run
      --session ID` and another prompt continues that session.
    evidence:
      - kind: experiment
        name: resume-in-script
        outcome: first
