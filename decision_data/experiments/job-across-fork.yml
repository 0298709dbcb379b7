question: Does a background command survive a fork?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Ask the agent to start a long command in the background, and let the turn end.
  - "Fork the conversation: `/branch` in Claude Code, `/resume save point` and then `/resume resume point` in Gemini CLI, or `/fork` in the others."
  - Send another message. Then look for the process with `ps` in another terminal.
outcomes:
  survives: Yes. It keeps running after the fork.
  stopped: No. It is no longer running after the fork.
limits: It watches the process for three seconds, then lets it end. It does not test whether the model can still read its output. Codex runs with its own sandbox off, and Gemini CLI without its optional terminal library. OpenCode runs it with the shell's `&`.
