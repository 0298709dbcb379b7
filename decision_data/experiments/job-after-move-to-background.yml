question: Does a background command survive when you quit by moving the session to the background?
agents: [claude-code]
protocol:
  - Have the agent start a command in the background.
  - Type `/exit`, and choose `Move to background and exit`. Once the agent has exited, see whether the command still runs.
outcomes:
  stays open: The agent does not exit.
  survives: Yes. It keeps running.
  stopped: No. It is stopped.
limits: It watches the process for five seconds.
