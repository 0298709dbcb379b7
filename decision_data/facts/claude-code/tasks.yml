title: Seeing background jobs
subjects: [/tasks list]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/tasks` lists the background work of the session and lets you stop it.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/tools-reference#background-commands
        terms: [List and stop, /tasks]
      - kind: experiment
        name: tasks-panel
        outcome: lists-and-stops
