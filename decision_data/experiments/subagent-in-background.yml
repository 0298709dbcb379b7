question: Can you go on talking while a subagent works?
agents: [claude-code]
protocol:
  - Have the agent start a general subagent, with no word on where it runs. The subagent runs a command that waits.
  - Send a message, and see whether the model gets it while the command still runs.
outcomes:
  background: Yes. The subagent runs in the background.
  foreground: No. The message waits for the subagent.
