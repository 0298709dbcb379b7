question: What does a code restore do to the edits of another session?
agents: [claude-code]
protocol:
  - Have the agent create a file, and change it in a second turn.
  - Run `claude -p` in the same folder, and have it change that file and create another, with its editing tool.
  - In the first session, rewind to before the second turn with code, and read both files.
outcomes:
  shared overwritten, other kept: Its edit is lost in the file that this session had edited too, and kept in the other.
  shared kept, other kept: Both edits are kept.
