title: Naming the conversation that you clear
subjects: ['/clear [name]', /clear <name>]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Text after `/clear` becomes the name of the conversation you leave, as shown in `/resume`. It is
      not a prompt for the new one.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/clear [name]', label the previous conversation]
      - kind: experiment
        name: clear-name
        outcome: names-old
