question: How many levels of subagents can there be below the main conversation?
agents: [claude-code, gemini-cli, opencode]
protocol:
  - Have the agent start a subagent, and have each subagent try to start another, up to six levels.
  - Count the levels that send a request.
  - As a control, the last one must lack the tool for it, or be told of a limit. A call that fails in another way does not count.
outcomes:
  "1": One. A subagent cannot start another.
  "3": Three.
