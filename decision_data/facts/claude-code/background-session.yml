title: Leaving a session to run without a terminal
subjects: [/background]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/background` detaches the session, which goes on working without your terminal. `claude agents`
      shows it.
    conditions: It pauses while the computer sleeps, and stops when the computer shuts down.
    changes:
      - release: "2.1.352"
        text: Before 2.1.352, it could lose a conversation that had never been saved to disk.
        advice: Update, and save your notes in a file before you detach a session.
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
      - kind: changelog
        release: "2.1.352"
        terms: [/background, losing a conversation that was never saved]
