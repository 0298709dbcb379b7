question: Which settings in `opencode.json` allow another level of subagents?
agents: [opencode]
protocol:
  - Set `subagent_depth` to 2 at the top of the project's `opencode.json`, and restart.
  - Have the model start a subagent, and each subagent try to start another. Count the levels that send a request.
  - Also set `agent.general.permission.task` to `allow`, restart, and count again.
  - Set only `experimental.subagent_depth` to 2, restart, and count again.
outcomes:
  top 1, permitted 2, experimental 1: "`subagent_depth` at the top, but only if the subagent is also allowed the `task` tool."
  top 1, permitted 1, experimental 2: Only `experimental.subagent_depth`.
limits: The subagent is `general`, and the user's own settings allow every tool.
