question: Does every request carry the whole conversation?
agents: [claude-code, copilot-cli, opencode]
protocol:
  - Send a message, then one that leads to two tool calls in a row, then a short question.
  - Count the requests, and see whether each starts with the whole of the one before it.
outcomes:
  whole, 5 requests: Yes. Three messages and two tool calls make five requests, and each repeats the one before it.
limits: It shows what is sent, not what is charged for it.
