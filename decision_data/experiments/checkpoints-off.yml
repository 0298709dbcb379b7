question: What does `CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING=1` turn off?
agents: [claude-code]
protocol:
  - With the variable set, have the agent overwrite a file, and look for a snapshot of it.
  - Pick that message in `/rewind`. If a menu follows, take its first choice. See whether the file comes back.
  - As a control, do the same without the variable. There must be a snapshot and a menu, and the file must come back.
outcomes:
  no snapshot, no menu, not restored: No snapshot is made. Picking a message rewinds the conversation at once, and leaves the file changed.
  snapshot, menu, restored: Nothing. A rewind still restores the file.
