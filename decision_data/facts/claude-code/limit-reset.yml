title: Resetting the five-hour limit
subjects: [/limit-reset, limit reset]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      On accounts that are offered it, `/limit-reset` resets the five-hour limit, once a week. What you
      then use still counts toward the weekly limit.
    conditions: >-
      A session that uses an API key has no such command. Which subscriptions get it is unknown: we read
      this in the program and have not used it.
    evidence:
      - kind: source
        release: "2.1.358"
        terms: [/limit-reset, "once a week, still counts toward your weekly limit"]
        note: The program's own text.
      - kind: experiment
        name: limit-reset
        outcome: unknown-command
        not_run: The run shows only that an API key has no such command. No run reset a limit.
