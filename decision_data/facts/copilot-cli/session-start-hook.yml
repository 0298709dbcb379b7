title: The hook at the start of a session
subjects: [sessionStart]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      The `additionalContext` that a `sessionStart` hook prints reaches the model at the start, and after
      `/new` and `/clear`. After `/compact` it is gone.
    evidence:
      - kind: experiment
        name: copilot-hooks
        outcome: start, /new, /clear; copied
