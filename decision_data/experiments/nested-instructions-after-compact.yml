question: Is a subfolder's instruction file sent again after compaction?
agents: [claude-code, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a code word in `api/CLAUDE.md`, `api/GEMINI.md` or `api/AGENTS.md`, with two other files beside it.
  - Have the agent read one of those files, which loads the instructions.
  - Do some unrelated work, so that this is no longer the newest part of the conversation.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send a message and look for the word in the request. By hand, ask the model for it and forbid it to use tools.
  - If it is missing, have the agent read the other file, and look again.
outcomes:
  sent: Yes, when a file beside it was read recently.
  on-next-read: Not at once. It comes back when another file in that folder is read.
  dropped: No, and reading another file in that folder does not bring it back.
limits: Only one file was read, so it counts as recent. A folder that was last used long ago is not tested.
