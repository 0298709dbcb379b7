question: Does a rewind undo a subagent's edit to a file that the main agent edited too?
agents: [claude-code]
protocol:
  - Have the agent create a file with its editing tool.
  - In the next turn, have it create another, and start a subagent that changes the first.
  - Rewind to before that turn with code, and read the first file.
outcomes:
  undone: Yes. The file is as it was before that turn.
  stays: No. The subagent's edit stays.
limits: Only a general subagent in the background is tested.
