title: Reading the size of the context
subjects: [/context]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/context` shows how many tokens are in use and what takes them up.'
    conditions: >-
      Its total is measured against the auto-compact window, which can be smaller than the window of the
      model.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#check-your-own-session
        terms: [/context, breakdown]
      - kind: experiment
        name: context-command
        outcome: size, share left, categories
      - kind: experiment
        name: context-total
        outcome: 300k, 1m
