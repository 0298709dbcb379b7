title: Subagents of subagents
subjects: [subagent_depth]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: By default a subagent cannot start another. The setting `subagent_depth` allows more levels.
    evidence:
      - kind: experiment
        name: subagent-depth
        outcome: "1"
      - kind: docs
        url: https://opencode.ai/v1/docs/config#subagent-depth
        terms: [default, prevents those subagents]
