question: What does `/fork` start when agent view is turned off?
agents: [claude-code]
protocol:
  - Start with `CLAUDE_CODE_DISABLE_AGENT_VIEW=1`. Send a message, and type `/fork` with a task.
  - See whether the task's first request holds the conversation. Send another message, and look for the task's reply in its request.
outcomes:
  subagent: A subagent that has the conversation, and whose result comes back to it.
  session: A copy that has the conversation, and whose result does not come back.
