title: Leaving a session to run without a terminal
subjects: [/background]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/background` detaches the session, which goes on working without your terminal. `claude agents`
      shows it.
    conditions: It pauses while the computer sleeps, and stops when the computer shuts down.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [Detach the current session, claude agents]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-view#read-session-state
        terms: [processes resume on wake]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-view#read-session-state
        terms: [Shutting down still stops running sessions]
