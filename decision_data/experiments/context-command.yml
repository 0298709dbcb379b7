question: Does the agent's own command show the size that the model last reported?
agents: [claude-code, codex]
protocol:
  - Have the model report 54,000 tokens, and then 87,000.
  - Type `/context` in Claude Code, or `/status` in Codex, and read the screen.
outcomes:
  size, share left, categories: Yes, with the share that is free and an estimate for each kind of content.
  size, share left: Yes, with the share that is left.
