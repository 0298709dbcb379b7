title: Forbidding subagents
subjects: [Agent(Explore), "Agent(model:*)", Agent deny rule]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A deny permission rule for `Agent` forbids all subagents, and one for `Agent(Explore)` forbids only
      that one.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#built-in-subagents
        terms: ["from delegating to any subagent"]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#disable-specific-subagents
        terms: ["prevent Claude from using specific subagents"]
      - kind: experiment
        name: subagent-deny
        outcome: "Agent: none; Agent(Explore): general-purpose, fork; Agent(fork): general-purpose, Explore"
