question: When does a `SessionStart` hook run in Claude Code, and with which `source`?
agents: [claude-code]
protocol:
  - Install a `SessionStart` hook that notes its `source`.
  - Start the agent. Then type `/compact`, `/branch` and `/clear`, and start it again with `--continue`.
  - Send a message after each, and read what was noted.
outcomes:
  startup; compact; fork; clear; resume: Once at each of the five, with the `source` `startup`, `compact`, `fork`, `clear` and `resume`.
