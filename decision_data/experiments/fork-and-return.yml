question: After work in a fork, what does the original conversation hold, and what is on disk?
agents: [claude-code, codex, copilot-cli, opencode]
protocol:
  - "Have the agent create a file, and fork: `/branch` in Claude Code or `/fork` in the others."
  - In the copy, have the agent make a second file from the first.
  - Go back to the original with `/resume`. Have it read the second file, and look for the copy's turn in the request.
outcomes:
  own turns, shared files: The original has only its own turns, and each sees the file that the other made.
  own turns, own files: The original has only its own turns, and does not see the copy's file.
  shared turns: The original has the copy's turn too.
