title: Delegating to a subagent
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: The model can hand a job to a subagent. Only its result comes back, not what it read.
    evidence:
      - kind: experiment
        name: subagent-result
        outcome: result-only
