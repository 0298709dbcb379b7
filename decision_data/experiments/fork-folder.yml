question: In a Git project, where does each answer to the question that `/fork` asks put the copy?
agents: [codex]
protocol:
  - In a Git project, send a message and type `/fork`.
  - Take the selected answer to `Where should the forked conversation run?`, and have the agent create a file.
  - Fork again, choose `Create new Git worktree`, and have the agent create another.
outcomes:
  default shares, worktree apart: "`Use current Git worktree` is selected and shares your files. A new worktree has its own."
  both share: Both answers leave the copy in your folder.
  default apart: The selected answer takes the copy out of your folder.
