title: '`SessionEnd` hooks at `/clear`'
subjects: [SessionEnd]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/clear` runs `SessionEnd` hooks with the reason `clear`. By default they get {value} seconds.
    value: 1.5
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#sessionend
        terms: [Session cleared with]
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#sessionend
        terms: [default timeout, 1.5 seconds]
      - kind: experiment
        name: hook-inputs
        outcome: transcript, summary, reason clear
      - kind: experiment
        name: hook-time-limit
        outcome: 1.5 seconds
