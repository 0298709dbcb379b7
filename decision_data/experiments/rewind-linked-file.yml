question: Does a code restore put back a file that has a hard link, or that has become a symbolic link?
agents: [claude-code]
protocol:
  - Have the agent create three files, and change them all in a second turn.
  - Give one a second name with `ln`, and replace another by a symbolic link to a copy of it.
  - Rewind to before the second turn with code, and read the three files.
outcomes:
  plain restored, says skipped: No. Only the plain file is restored, and the agent says that it skipped the others.
