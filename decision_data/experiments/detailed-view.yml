question: What does Ctrl+O show?
agents: [claude-code]
protocol:
  - Have the agent run a command with a long output. As a control, see that the screen hides a line in the middle of it.
  - Press Ctrl+O, and look for that line.
outcomes:
  hidden output: A detailed view of the conversation, with output that the usual view hides.
  nothing more: Nothing that the usual view hides.
