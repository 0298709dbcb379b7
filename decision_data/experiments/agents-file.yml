question: When does Claude Code read `AGENTS.md`?
agents: [claude-code]
protocol:
  - Put a code word in `AGENTS.md`, in a project with no `CLAUDE.md`, and look for it in the first request.
  - Add a `CLAUDE.md` with another code word, start again, and look for both.
outcomes:
  only alone: Only in a project that has no `CLAUDE.md`.
  always: With or without a `CLAUDE.md`.
  never: In neither case.
