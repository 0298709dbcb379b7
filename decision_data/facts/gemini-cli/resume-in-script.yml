title: Continuing a session from a script
subjects: [non-interactive resume]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: >-
      `gemini --output-format json -p` and a prompt prints the session's id as `session_id`. `gemini --resume
      ID -p` and another prompt continues that session.
    evidence:
      - kind: experiment
        name: resume-in-script
        outcome: first
