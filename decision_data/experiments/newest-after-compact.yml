question: Is the newest turn kept beside the summary?
agents: [opencode]
protocol:
  - Send a message, have the agent run a command with long output, and send a message with a code word.
  - Type `/compact`, send another message, and look for the code word and its reply in the request.
outcomes:
  sent: Yes. The message and its reply are sent word for word.
  dropped: No. Only the summary stands for them.
limits: The newest turn is short, and calls no tool.
