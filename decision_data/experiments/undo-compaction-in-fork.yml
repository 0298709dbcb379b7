question: Can a compaction be undone in a copy that was made after it?
agents: [claude-code, codex, copilot-cli, opencode]
protocol:
  - In a Git project, hold a conversation and compact it. Check that an early reply is no longer sent. Have the agent create a file.
  - Move into a copy, with `/branch` in Claude Code and `/fork` elsewhere.
  - "Go back to the last message before the compaction: `/rewind` and `Restore conversation` in Claude Code, Esc twice in Codex, `/rewind` and `Conversation only` in Copilot CLI, `/timeline` and `Fork` in OpenCode."
  - Send a message. Look for the early message and reply, and for the summary. Look for the file on disk.
outcomes:
  undone, file kept: Yes. The earlier turns return in place of the summary, and files stay as they are.
limits: The conversation is short, is compacted by hand, and is not closed in between.
