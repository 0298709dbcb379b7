title: Git status after compaction
subjects: [git branch and status]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: After compaction the model gets a fresh git status, provided the session began with one.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Git status snapshot, fresh one]
      - kind: experiment
        name: context-after-compact
        outcome: fresh git status, skill list
