title: A command typed during a turn
subjects: [queued command, queued commands]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/clear` and `/compact` typed during a turn wait until the turn ends.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#when-claude-code-sends-what-you-queued
        terms: [Commands and shell commands, until the turn ends]
        note: The page says the same of most other commands.
      - kind: experiment
        name: queued-clear
        outcome: waits
      - kind: experiment
        name: queued-compact
        outcome: waits
