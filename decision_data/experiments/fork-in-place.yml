question: When is the copy that `/fork` starts not told to make a worktree?
agents: [claude-code]
protocol:
  - In a folder that is no Git repository, send a message and type `/fork` with a task. Look for an instruction to create a worktree in the copy's first request.
  - Make it a Git repository, and do the same.
  - Set `worktree.bgIsolation` to `"none"`, and do the same.
outcomes:
  outside Git, bgIsolation none: Outside a Git repository, and with `worktree.bgIsolation` set to `"none"`.
