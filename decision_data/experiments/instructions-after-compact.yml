question: Is the root instruction file sent again after compaction?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a code word in the root instruction file (`CLAUDE.md`, `AGENTS.md` or `GEMINI.md`).
  - Hold a conversation of a few turns.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send a message and look for the word in the request. By hand, ask the model for it and forbid it to use tools.
outcomes:
  sent: Yes. The next request holds it word for word.
  dropped: No. The next request does not hold it.
limits: The file does not change during the run, so this cannot tell whether it is read from disk again.
