title: Background jobs after `/clear`
subjects: [after /clear, /clear killing]
statements:
  - seen: "2.1.71"
    recorded: 2027-01-02
    text: >-
      `/clear` could kill background commands and agents.
    evidence:
      - kind: changelog
        release: "2.1.72"
        terms: [/clear, killing background]
        note: Known from the entry that fixed it.
  - since: "2.1.72"
    recorded: 2027-01-02
    text: >-
      Background commands and subagents keep running after `/clear`. When one ends, its notice arrives in
      the new conversation.
    changes:
      - release: "2.1.319"
        text: Before 2.1.319, `/clear` could still kill a command that a background agent was running.
        advice: Update. On an older release, let background agents finish before you clear.
    advice: >-
      Look at `/tasks` before you clear. Stop what you no longer need, and write down what the rest is
      for.
    contradicts: >-
      `/clear` stops everything, so nothing carries over.
    evidence:
      - kind: experiment
        name: job-across-clear
        outcome: survives
      - kind: changelog
        release: "2.1.72"
        terms: [/clear, only foreground tasks]
      - kind: changelog
        release: "2.1.319"
        terms: [/clear, killing running commands]
      - kind: experiment
        name: job-reports
        outcome: "/branch: both, in the new only; /clear: both, in the new only"
