title: Asking before a command
subjects: [permission rule]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      A rule under `permission.bash` in `opencode.json` makes OpenCode ask before a command that matches
      it. The last rule that matches wins.
    evidence:
      - kind: experiment
        name: push-rule
        outcome: asks
      - kind: experiment
        name: rule-order
        outcome: last
