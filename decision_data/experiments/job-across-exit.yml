question: What becomes of a background command when you quit and resume?
agents: [claude-code]
protocol:
  - Have the agent start a command in the background.
  - Type `/exit`, and take the selected answer. See whether the command still runs.
  - Run `claude --continue` and send a message. See whether the command is started again.
outcomes:
  stays open: The agent does not exit.
  stopped: It is stopped, and resuming does not start it again.
  restarted: It is stopped, and resuming starts it again.
  survives: It keeps running.
