name: checkpoint
also: [checkpoints]
definition: >-
  A saved point in a session that you can return to. Depending on the agent, it covers the conversation,
  edited files or both. In Copilot CLI, it is only the saved summary of a compaction.
facts: [claude-code/checkpoint, gemini-cli/fork-files, copilot-cli/checkpoints]
see: [rewind, fork]
