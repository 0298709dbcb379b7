title: Reopening a session
subjects: [/resume, --continue]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      `/resume` lists your sessions and brings back the one that you pick. `copilot --continue` reopens
      the latest.
    evidence:
      - kind: experiment
        name: new-carries
        outcome: instructions; job runs; all resumed
      - kind: experiment
        name: continue-latest
        outcome: latest
