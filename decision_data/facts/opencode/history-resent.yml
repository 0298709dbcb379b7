title: What each request carries
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: Every request carries the whole conversation so far.
    evidence:
      - kind: experiment
        name: history-resent
        outcome: whole, 5 requests
