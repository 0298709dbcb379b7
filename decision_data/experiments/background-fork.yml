question: What does the copy that `/fork` starts get, and where does that leave you?
agents: [claude-code]
protocol:
  - In a Git project, send a message and type `/fork` with a task.
  - Compare the copy's first request with the conversation's last, and look for an instruction to create a worktree.
  - Send another message, and see whether the copy's reply is in the request.
outcomes:
  same prefix, told to make a worktree, you stay: The copy starts with the whole conversation and the task, and is told to make a worktree before it changes code. You stay in the original.
limits: It compares requests as a cache would. A real cache is not involved, and the scripted model makes no worktree.
