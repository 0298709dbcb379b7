title: Continuing a session from a script
subjects: [non-interactive resume]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      `copilot --output-format json -p` and a prompt prints the session's id as `sessionId`. `copilot
      --resume=ID -p` and another prompt continues that session.
    evidence:
      - kind: experiment
        name: resume-in-script
        outcome: first
