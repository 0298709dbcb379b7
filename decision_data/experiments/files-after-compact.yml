question: Is a file that was read sent again after compaction?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a code word in a small file, and have the agent read it.
  - Do some unrelated work, so that this is no longer the newest part of the conversation.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send a message and look for the word in the request. By hand, ask the model for it and forbid it to use tools.
outcomes:
  sent: Yes. The next request holds its content.
  path-only: Only its path is. The model must read it again for the content.
  dropped: No. Neither its content nor a note of it is sent.
limits: One small file is read. Limits on the number and size of files are not tested. Our summary is a fixed word. A real summary may repeat some of the text.
