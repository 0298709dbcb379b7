question: Which files that existed before a turn does `/undo` put back?
agents: [opencode]
protocol:
  - In a Git project, leave uncommitted text in two tracked files, an untracked file and an ignored file.
  - Have the agent delete one tracked file with a shell command, and rewrite the others with its editing tool.
  - Type `/undo`, send a message, and list the files that have their earlier text.
outcomes:
  tracked, untracked, deleted: All but the one that Git ignores.
  tracked, untracked, ignored, deleted: All of them.
limits: The files are small, and in the folder where OpenCode was started.
