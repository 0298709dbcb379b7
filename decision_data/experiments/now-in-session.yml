question: Does `forkpoint now` give the right size, or say "unknown", after each move?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Install the plugin as its page says, if the agent has one.
  - Use a subagent, rewind, fork, compact and clear, with a message after each. Give each reply a new size.
  - After each move and each message, run `forkpoint now` in a second terminal. If it asks, pick the newest session that fits.
  - Ask the plugin too. Compare both sizes with that of the last reply that is still in the conversation.
outcomes:
  unknown after compact, clear: Yes. It is unknown straight after a compaction or a clear, and otherwise right.
  unknown after rewind, compact, clear: Yes. It is unknown straight after a rewind, a compaction or a clear, and otherwise right.
  unknown after fork, compact, clear: Yes. It is unknown straight after a fork, a compaction or a clear, and otherwise right.
  right-or-unknown: Yes. After a message the size is right. Straight after a move it is right or unknown.
limits: >-
  The scripted model only reports the sizes. Automatic compaction, resuming and a rewind by the Esc key in
  Claude Code are not part of the run.
