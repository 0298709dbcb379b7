question: What does each choice of a rewind take back?
agents: [claude-code, gemini-cli, copilot-cli]
protocol:
  - Send a message, and then two that each make the agent create a file.
  - Open the list of messages with Esc twice, or with `/rewind` in Copilot CLI. Pick the first of those two.
  - Take one of the choices. Send a message, and look for the two turns in the request and the two files on disk.
  - Do the same in a new session for each other choice.
outcomes:
  "both: turns, files; conversation: turns; code: files": You can take back the conversation, the files or both. Each goes for the picked message and the one after it.
  "both: turns, files; conversation: turns": You can take back the conversation alone, or the files too. Each goes for the picked message and the one after it.
