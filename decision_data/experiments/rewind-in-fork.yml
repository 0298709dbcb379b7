question: Does a rewind in a fork change the original conversation?
agents: [claude-code, codex, copilot-cli]
protocol:
  - Send a message, and then one that makes the agent create a file.
  - Fork, and in the copy rewind to before the second message. Restore code too, if that is offered.
  - Go back to the original with `/resume`, and look for the second message and the file.
outcomes:
  turns kept, file removed: The original keeps its turns. The file is removed for both.
  turns kept, file stays: The original keeps its turns, and the file stays.
  turns lost: The original loses the turn too.
