title: Watching and stopping a subagent
subjects: [view subagents, child session]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      While a subagent works, Down lists it and Enter shows its work. Ctrl+D then stops it, with its running
      command.
    conditions: In OpenCode 1, Ctrl+X and then Down shows it. Up goes back, and Esc twice there stops it.
    evidence:
      - kind: experiment
        name: subagent-stop
        outcome: shown, stopped
