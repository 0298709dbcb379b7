title: Background jobs when you quit
subjects: [force-kill background]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: Quitting Claude Code stops its background jobs.
    conditions: They keep running if you move the session to the background instead.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#how-backgrounding-works
        terms: [cleaned up, exits]
      - kind: changelog
        release: "2.1.300"
        terms: [force-kill background commands]
      - kind: experiment
        name: job-across-exit
        outcome: stopped
      - kind: experiment
        name: job-after-move-to-background
        outcome: survives
