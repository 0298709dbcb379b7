question: After which moves does Codex send what a `SessionStart` hook prints?
agents: [codex]
protocol:
  - Install a hook in `~/.codex/hooks.json` that prints a file, and trust it.
  - Put a new code word in the file before each move. Start, compact, fork, clear and resume.
  - After each move send a message, and look for the newest word in the request.
outcomes:
  start, compact, fork, clear, resume: After all five.
limits: Only a short text is tested.
