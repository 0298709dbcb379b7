question: Is the newest turn kept beside the summary?
agents: [opencode]
protocol:
  - Send two messages and type `/compact`. Send another, and look for the second message and its reply in the request.
  - Do the same in a new conversation, with about 135,000 characters of a command's output between the two messages.
outcomes:
  "short: sent; long: sent": Yes. The message and its reply are sent word for word.
  "short: dropped; long: sent": Only in the long conversation. The short one is summarised whole.
limits: The newest turn is short, and calls no tool.
