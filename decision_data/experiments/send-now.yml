question: What do the keys that send a queued message at once do to a running command?
agents: [claude-code]
protocol:
  - Have the agent run a slow command, and queue a message. As a control, see that it is not sent by itself.
  - Press Ctrl+Enter, wait for the message to reach the model, and see whether the command still runs.
  - Start again, and do the same with Ctrl+X and then Ctrl+S.
outcomes:
  "Ctrl+Enter: sent, command runs on; Ctrl+X Ctrl+S: sent, command runs on": Both send the message at once, and the command runs on in the background.
