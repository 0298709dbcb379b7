title: What `/clear` does
subjects: [/clear, /reset, /new]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/clear` starts a new conversation that holds nothing from the old one. `/reset` and `/new` do the
      same.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/clear [name]', empty context, /reset]
      - kind: experiment
        name: clear-carries
        outcome: instructions
      - kind: experiment
        name: clear-aliases
        outcome: "all: instructions, job runs"
