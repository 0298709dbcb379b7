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
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        note: '`/context` gave its total out of 400k, the auto-compact window, on a 1M model.'
      - kind: experiment
        name: context-command
        outcome: size, share left, categories
