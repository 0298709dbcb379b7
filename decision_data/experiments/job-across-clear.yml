question: Does a background command survive `/clear`?
agents: [claude-code, codex, gemini-cli, copilot-cli]
protocol:
  - Ask the agent to start a long command in the background, and let the turn end.
  - Type `/clear`.
  - Send another message. Then look for the process with `ps` in another terminal.
outcomes:
  survives: Yes. It keeps running after the clear.
  stopped: No. It is no longer running after the clear.
limits: It watches the process for three seconds, then lets it end. It does not test whether the model can still read its output. Codex runs with its own sandbox off, and Gemini CLI without its optional terminal library.
