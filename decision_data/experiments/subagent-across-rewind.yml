question: Does a running subagent survive a rewind?
agents: [claude-code]
protocol:
  - In each of two turns, have the agent start a subagent that runs a long command.
  - Rewind to before the second turn, and send a message.
  - Let both commands end, and see which subagent sends its command's result to the model.
outcomes:
  earlier goes on, removed stops: Only the one from before the chosen message. The one that a removed message started is stopped.
  earlier goes on, removed goes on: Yes. Both go on.
limits: It waits ten seconds for each result.
