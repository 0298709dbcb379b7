title: Making a limit outlast compaction
subjects: [ask or deny rule]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A limit set in chat, such as no pushing before review, can vanish in compaction. An ask or deny
      permission rule stays in force.
    advice: Add `Bash(git push *)` to `permissions.ask` in your settings.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/auto-mode-config#add-a-human-checkpoint
        terms: [boundary can be lost, ask or deny rule]
      - kind: experiment
        name: push-rule
        outcome: asks
      - kind: experiment
        name: deny-rule
        outcome: refused, limit gone
