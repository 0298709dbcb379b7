title: Usage while you are not typing
subjects: [recurring scheduled tasks, self-paced /loop]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A scheduled task sends the whole conversation each time it fires, even while you are away.
    changes:
      - release: "2.1.330"
        text: >-
          Since 2.1.330, a recurring task or `/loop` can run for 30 days while its session does. The limit
          was 7.
        advice: Stop a recurring task when you no longer need it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#why-usage-climbs-in-a-long-session
        terms: [Scheduled tasks, session is idle]
      - kind: changelog
        release: "2.1.330"
        terms: [recurring scheduled tasks, 30 days instead of 7]
