question: Which subagents get `CLAUDE.md`?
agents: [claude-code]
protocol:
  - Put a code word in each of `~/.claude/CLAUDE.md`, `CLAUDE.md` and `CLAUDE.local.md`.
  - "Define two subagents, one of them with `omitClaudeMd: true`."
  - Have the agent start those and the general-purpose, Explore and Plan subagents. Look for the words in each one's first request.
outcomes:
  general-purpose, custom: The general-purpose one and your own get all three files. Explore, Plan and the one that opts out get none.
