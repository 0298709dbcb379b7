question: Can you read a running subagent's work, and stop it?
agents: [opencode]
protocol:
  - Have a subagent start a command that does not end. Check that the main conversation does not show the command.
  - Press Down and then Enter, and look for the command. Press Ctrl+D.
  - In OpenCode 1, press Ctrl+X and then Down to look. Press Up to go back, and Esc twice.
  - See whether the command still runs.
outcomes:
  shown, stopped: Yes. Its command is shown, and ends when the subagent is stopped.
  shown, runs on: Its command is shown, but goes on running.
