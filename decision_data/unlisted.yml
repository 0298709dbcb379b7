# Names that the guide hands out and that work, although `forkpoint surface` does not list them.
claude-code:
  --rewind-files: Hidden from the help. 2.1.358 asks for `--resume` with it, and refuses a flag that it does not know.
codex:
  /btw: The menu shows it only as `/side`. It opened a side conversation in 0.177.4.
copilot-cli:
  subagents: The help on settings names it only as `subagents.agents.<agent-name>`. It chose a subagent's model in 1.0.102.
opencode:
  /redo: The menu has it only after an `/undo`, as it did in 2.2.5.
  compaction.reserved: The name in OpenCode 1, which 2.2.5 follows too.
  permission: The name in OpenCode 1, which 2.2.5 follows too.
  subagent_depth: The name in OpenCode 1, for which the guide gives it.
