question: Has Codex a `/rewind` command, and Gemini CLI a `/fork`?
agents: [codex, gemini-cli]
protocol:
  - Send a message. Type `/rewind` in Codex, or `/fork` in Gemini CLI, and press Enter.
  - See whether the agent says that it has no such command, or sends the line to the model as a message.
outcomes:
  unknown: No. It says that it has no such command.
  sent-as-message: No. The line goes to the model as a message.
  taken: It takes the line as a command.
