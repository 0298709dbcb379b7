title: A subagent's model
subjects: [/subagents]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      The general-purpose subagent uses the model of the main conversation, unless
      `subagents.agents.general-purpose.model` in `~/.copilot/settings.json` names another.
    evidence:
      - kind: experiment
        name: subagent-model-setting
        outcome: default inherited, set small
