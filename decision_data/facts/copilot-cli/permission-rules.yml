title: Refusing a command
subjects: [--deny-tool]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      Started with `--deny-tool='shell(git push)'`, Copilot CLI refuses that command even when all tools
      are allowed.
    conditions: It holds for that start only.
    evidence:
      - kind: experiment
        name: deny-tool
        outcome: refused
