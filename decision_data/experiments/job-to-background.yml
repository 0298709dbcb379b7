question: What moves a running command to the background?
agents: [claude-code]
protocol:
  - Have the agent run a command that waits, and press Ctrl+B.
  - Have it run another with a timeout of two seconds.
  - Each time, see whether the turn goes on while the command still runs.
outcomes:
  ctrl+b, timeout: Ctrl+B does, and so does reaching the timeout.
