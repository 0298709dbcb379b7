question: Does `/fork` work during a turn?
agents: [copilot-cli]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type `/fork` and send a message. Then let the command end, and see whether the original gets its result.
outcomes:
  forks, original goes on: Yes. You are in the copy at once, and the original's turn goes on.
  forks, original stops: Yes. You are in the copy at once, and the original's turn ends.
