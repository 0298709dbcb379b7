name: checkpoint
also: [checkpoints]
definition: >-
  A saved point in a session that you can return to. Depending on the agent, it covers the conversation,
  edited files or both.
facts:
  - claude-code/checkpoint
  - claude-code/rewind
  - gemini-cli/fork-files
  - copilot-cli/checkpoints
see: [rewind, fork]
