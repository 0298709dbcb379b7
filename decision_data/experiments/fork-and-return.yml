question: After work in a fork, what does the original conversation hold, and what is on disk?
agents: [claude-code, codex, copilot-cli, opencode]
protocol:
  - "Send a message, and fork: `/branch` in Claude Code or `/fork` in Codex."
  - In the copy, have the agent create a file.
  - Go back to the original with `/resume`. Have it read that file, and look for the copy's turn in the request.
outcomes:
  own turns, shared files: The original has only its own turns, and sees the file that the copy made.
  own turns, own files: The original has only its own turns, and does not see the copy's file.
  shared turns: The original has the copy's turn too.
