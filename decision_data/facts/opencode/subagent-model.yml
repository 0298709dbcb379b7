title: A subagent's model
subjects: [subagent model]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      The `general` subagent uses the model of the main conversation, unless `agents.general.model` in
      `opencode.json` names another.
    conditions: In OpenCode 1 the key is `agent.general.model`.
    evidence:
      - kind: experiment
        name: subagent-model-setting
        outcome: default inherited, set small
