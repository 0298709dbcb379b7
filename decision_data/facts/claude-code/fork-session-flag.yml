title: Copying a session from the shell
subjects: [--fork-session]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `claude --continue --fork-session` opens a copy of your latest conversation in a new process.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#branch-a-session
        terms: [From the command line, --fork-session]
      - kind: experiment
        name: fork-session-flag
        outcome: copy
