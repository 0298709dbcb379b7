question: Can an earlier conversation be picked from a list when the agent starts?
agents: [claude-code, codex]
protocol:
  - Hold one conversation, type `/clear`, and hold another. Close the terminal.
  - Run `claude --resume` or `codex resume`, and pick the first conversation.
  - Send a message, and see which conversation the request holds.
outcomes:
  picked: Yes. The one that was picked is reopened.
  other: No. Another conversation is opened.
