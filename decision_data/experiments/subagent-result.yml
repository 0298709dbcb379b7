question: What does the main conversation get of a subagent's work?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Have the agent start a subagent, which reads a file that holds a code word and then gives its result.
  - Send another message, and look for the result and the code word in the request.
outcomes:
  result-only: Only the result. What the subagent read stays out.
  result-and-work: The result, and what the subagent read.
  nothing: Not even the result.
