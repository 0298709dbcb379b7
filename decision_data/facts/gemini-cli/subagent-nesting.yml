title: Subagents of subagents
subjects: [nested subagents, recursion protection]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: A subagent cannot hand work on to another subagent.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/core/subagents#isolation-and-recursion-protection
        terms: [cannot, call other subagents]
      - kind: experiment
        name: subagent-depth
        outcome: "1"
