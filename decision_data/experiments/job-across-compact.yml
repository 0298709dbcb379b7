question: Does a background command survive compaction?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Ask the agent to start a long command in the background, and let the turn end.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send another message. Then look for the process with `ps` in another terminal.
outcomes:
  survives: Yes. It keeps running after compaction.
  stopped: No. It is no longer running after compaction.
limits: It watches the process for three seconds, then lets it end. It does not test whether the model can still read its output. Codex runs with its own sandbox off, and Gemini CLI without its optional terminal library. OpenCode runs it with the shell's `&`.
