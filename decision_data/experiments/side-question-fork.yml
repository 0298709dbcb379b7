question: What does `f` do to the answer to a `/btw` question?
agents: [claude-code]
protocol:
  - Ask a side question, and press `f` on its answer.
  - Answer the next request that holds both with a command that creates a file.
  - See whether the file is created, and whether a subagent's transcript holds that command.
outcomes:
  subagent runs tools: It starts a subagent that has the conversation and the answer, and can use tools.
  main conversation runs tools: The main conversation carries on from the answer.
