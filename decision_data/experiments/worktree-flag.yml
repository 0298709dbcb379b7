question: What does a session started with `--worktree` get, and where do its edits go?
agents: [claude-code]
protocol:
  - In a Git project, ignore two files and list one of them in `.worktreeinclude`.
  - Run `claude --worktree side`. Have the agent print its branch and both files, and create a file.
outcomes:
  own branch, own files, listed file: It has its own branch and files. Of the ignored files, only the listed one is copied in.
