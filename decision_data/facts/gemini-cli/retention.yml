title: How long conversations are kept
subjects: [sessionRetention, session retention]
statements:
  - since: "0.33.0"
    recorded: 2027-01-02
    text: Saved sessions are deleted after {value}, unless you change `general.sessionRetention`.
    value: 30 days
    advice: Export a session that you want to keep, or raise `general.sessionRetention.maxAge`.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/session-management#session-retention
        terms: [default policy, 30 days]
      - kind: docs
        url: https://geminicli.com/docs/changelogs
        terms: [30-day, default retention]
      - kind: experiment
        name: session-retention
        outcome: "60d: none deleted; default: 31 deleted"
