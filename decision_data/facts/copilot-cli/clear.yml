title: What /clear does
subjects: [/clear]
statements:
  - seen: "0.0.381"
    recorded: 2027-01-02
    text: >-
      `/clear` and `/new` were the same command.
    evidence:
      - kind: changelog
        release: "0.0.381"
        terms: [/new, alias, /clear]
  - since: "1.0.11"
    recorded: 2027-01-02
    text: >-
      `/clear` leaves the session and stops its background commands. You can still reopen the conversation
      with `/resume`.
    advice: Let a build or migration finish before you type `/clear`.
    contradicts: In Copilot CLI, `/clear` and `/new` do the same.
    evidence:
      - kind: experiment
        name: job-across-clear
        outcome: stopped
      - kind: experiment
        name: resume-after-clear
        outcome: whole
      - kind: changelog
        release: "1.0.11"
        terms: [/clear now abandons]
