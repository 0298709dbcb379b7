question: Does the first request after a fork repeat the earlier prompt, so that a cache can serve it?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Point the agent at a proxy that logs requests, and send two messages.
  - "Fork it: `/branch` in Claude Code, `/resume save point` and then `/resume resume point` in Gemini CLI, or `/fork` in the others."
  - "Send a message. Compare its request with that of the second message: tools, system text, messages and cache key."
outcomes:
  same-prefix: Yes. It starts with the whole earlier prompt, and no cache key changes.
  same-prefix-new-key: It starts with the whole earlier prompt, but sends a new cache key.
  new-prefix: No. Part of the earlier prompt has changed.
limits: It compares requests. Whether the vendor's cache is hit, and what is billed, cannot be seen here.
