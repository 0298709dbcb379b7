question: Which lines in a subagent's definition take effect?
agents: [claude-code]
protocol:
  - "In a Git project, define four subagents: a plain one, and one each with `model: haiku`, `maxTurns: 2` and `isolation: worktree`."
  - Start each. Its model tries to create four files, one request after another.
  - Compare the model that each asks for with the main conversation's, and count its files in the project.
  - As a control, find the files of the last one in a Git worktree.
outcomes:
  "plain: same model, 4 files; model: haiku, 4 files; turns: same model, 2 files; apart: same model, 0 files": All three. Without `model` it uses the main conversation's. `maxTurns` stops it early, and a worktree keeps its files out of the project.
