question: Which model does the general subagent use, and does a setting change it?
agents: [copilot-cli, opencode]
protocol:
  - Have the model start the general subagent, and compare the model that each one's request names.
  - Name a model called `small` under `subagents.agents.general-purpose.model` in Copilot CLI's settings, or under `agents.general.model` in `opencode.json`. In OpenCode 1 that key starts with `agent`. Start again, and do the same.
outcomes:
  default inherited, set small: That of the main conversation, until the setting names another.
  default inherited, set inherited: That of the main conversation. The setting has no effect.
limits: It runs with a custom provider. The other built-in subagents are not tried.
