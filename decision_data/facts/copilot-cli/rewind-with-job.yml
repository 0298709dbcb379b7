title: Rewinding while a job runs
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      While a background command runs, `/rewind` answers `Rewind isn't available while the session still
      has work in progress`. In a fork it works, and the command keeps running.
    evidence:
      - kind: experiment
        name: rewind-with-job
        outcome: only in a fork, job runs
