title: Reopening a session
subjects: [/sessions, /resume, --continue]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/resume`, or `/sessions`, lists your sessions and brings back the one that you pick. `opencode
      --continue` reopens the latest.
    evidence:
      - kind: experiment
        name: new-carries
        outcome: instructions; job runs; all resumed
      - kind: experiment
        name: continue-latest
        outcome: latest
      - kind: experiment
        name: sessions-command
        outcome: reopened
