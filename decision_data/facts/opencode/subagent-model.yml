title: A subagent's model
subjects: [subagent model]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      The `general` subagent uses the model of the main conversation, unless `agent.general.model` in
      `opencode.json` names another.
    evidence:
      - kind: experiment
        name: subagent-model-setting
        outcome: default inherited, set small
