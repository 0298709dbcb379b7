title: Continuing a session from a script
subjects: [non-interactive resume]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-04
    text: >-
      `claude --output-format json -p` and a prompt prints the session's id as `session_id`. `claude --resume
      ID -p` and another prompt continues that session.
    evidence:
      - kind: experiment
        name: resume-in-script
        outcome: first
