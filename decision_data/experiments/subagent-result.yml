question: What does the main conversation get of a subagent's work?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Have the agent start a subagent, which reads a file and runs a command, each with a code word, and then gives its result.
  - Send another message, and look for the result and the code words in the request.
outcomes:
  result-only: Only the result. What the subagent read and ran stays out.
  result-and-work: The result, and what the subagent read or ran.
  nothing: Not even the result.
