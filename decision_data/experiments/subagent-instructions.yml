question: Which of the built-in subagents get `CLAUDE.md`?
agents: [claude-code]
protocol:
  - Put a code word in `CLAUDE.md`.
  - Have the agent start the general-purpose, Explore and Plan subagents, and look for the word in each one's first request.
outcomes:
  general-purpose: Only the general-purpose one. Explore and Plan do not.
