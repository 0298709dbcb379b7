question: Where in `opencode.json` does `subagent_depth` allow another level of subagents?
agents: [opencode]
protocol:
  - Set `subagent_depth` to 2 at the top of the project's `opencode.json`, and restart.
  - Have the model start a subagent, and each subagent try to start another. Count the levels that send a request.
  - Move the setting under `experimental`, restart, and count again.
outcomes:
  top 2, experimental 1: Only at the top.
  top 1, experimental 2: Only under `experimental`.
  top 2, experimental 2: In either place.
limits: The subagent is `general`, and the settings allow every tool.
