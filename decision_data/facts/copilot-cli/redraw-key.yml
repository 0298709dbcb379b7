title: Tidying the screen
subjects: [Ctrl+L]
statements:
  - seen: "1.0.23"
    recorded: 2027-01-04
    text: >-
      Ctrl+L clears the screen and keeps the conversation.
    evidence:
      - kind: changelog
        release: "1.0.23"
        terms: [Ctrl+L clears the terminal screen]
