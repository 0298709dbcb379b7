title: A command that reaches its timeout
subjects: [BASH_DEFAULT_TIMEOUT_MS, reaches its timeout]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A shell command that reaches its timeout, two minutes by default, moves to the background and keeps
      running.
    conditions: >-
      The exceptions have varied between releases. With `--bare`, or with background tasks turned off,
      the command is stopped instead.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/tools-reference#background-commands
        terms: [reaches its timeout, moves it to the background]
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars#variables
        terms: [BASH_DEFAULT_TIMEOUT_MS, 2 minutes]
      - kind: changelog
        release: "2.1.286"
        terms: [--bare, reaches its timeout]
      - kind: experiment
        name: job-to-background
        outcome: "ctrl+b, timeout"
      - kind: experiment
        name: timeout-limits
        outcome: "2 minutes, runs on; stopped with --bare, tasks off"
