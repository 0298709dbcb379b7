question: Does a rewind undo a file that a forked skill created in the foreground?
agents: [claude-code]
protocol:
  - "Write a skill with `context: fork` and `background: false`."
  - In one turn, have the agent create a file and use the skill, which creates another.
  - Rewind to before that turn with code, and look for both files.
outcomes:
  undone: Yes. Both files are removed.
  stays: No. The agent's own file is removed, and the skill's stays.
