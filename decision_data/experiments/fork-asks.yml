question: In a Git project, does `/fork` ask where the copy should run?
agents: [codex]
protocol:
  - In a Git project with the default settings, send a message and type `/fork`.
  - Wait for the question, or for the message that the fork was made.
outcomes:
  asks: Yes. It asks before it forks.
  forks at once: No. It forks at once.
