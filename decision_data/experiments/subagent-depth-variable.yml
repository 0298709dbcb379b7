question: Does `CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH=1` stop a subagent from starting another?
agents: [claude-code]
protocol:
  - As a control, have a subagent start another without the variable. The second one must run.
  - Start again with the variable set to 1, and do the same.
outcomes:
  stops: Yes. The second subagent does not start.
  starts: No.
