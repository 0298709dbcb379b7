question: Does the option to continue reopen this folder's latest conversation, or a later one of another folder?
agents: [claude-code, codex, gemini-cli, copilot-cli]
protocol:
  - Hold a conversation. Start again, and count the rows that `/resume` lists. Hold another conversation in a second folder.
  - Start the agent in the first folder, and see whether `/resume` lists a row more.
  - Close the terminal, and start the agent there with its option to continue, such as `claude --continue`.
  - Send a message, and see which conversation the request holds.
outcomes:
  this folder; lists this folder: This folder's. The list also leaves out the other folder's conversation.
  this folder; lists both: This folder's. The list has the other folder's conversation too.
limits: The second folder is inside the first, and neither is a Git repository.
