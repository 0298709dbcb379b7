question: What does a code restore do to edits that the agent did not make?
agents: [claude-code]
protocol:
  - Have the agent create a file, and change it in a second turn.
  - Outside the agent, change that file and one that it never touched.
  - Rewind to before the second turn with code, and read both files.
outcomes:
  shared overwritten, other kept: Your edit is lost in the file that the agent had edited too, and kept in the other.
  shared kept, other kept: Both edits are kept.
limits: The edits are made by another program. A second session is not started.
