title: Naming a session
subjects: [/rename]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/rename NAME` names the session, and `claude --resume NAME` reopens it later.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#name-your-sessions
        terms: [return to it with, claude --resume <name>]
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/rename [name]', Rename the current session]
      - kind: experiment
        name: session-name
        outcome: reopens, carries over
