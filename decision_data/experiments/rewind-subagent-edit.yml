question: Does a rewind undo a file that a subagent created?
agents: [claude-code]
protocol:
  - In one turn, have the agent create a file and start a subagent that creates another.
  - Rewind to before that turn with code, and look for both files.
outcomes:
  stays: No. The agent's own file is removed, and the subagent's stays.
  undone: Yes. Both files are removed.
limits: Only a general subagent in the background is tested.
