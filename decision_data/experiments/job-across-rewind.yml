question: Does a background command survive a rewind?
agents: [claude-code, codex, gemini-cli, opencode]
protocol:
  - Send a first message.
  - Ask the agent to start a long command in the background, and let the turn end.
  - Rewind to before that message with `/rewind`, Esc twice in Codex or `/undo` in OpenCode.
  - Send another message. Then look for the process with `ps` in another terminal.
outcomes:
  survives: Yes. It keeps running after the rewind.
  stopped: No. It is no longer running after the rewind.
limits: It watches the process for three seconds, then lets it end. It does not test whether the model can still read its output. Codex runs with its own sandbox off, and Gemini CLI without its optional terminal library. OpenCode runs it with the shell's `&`.
