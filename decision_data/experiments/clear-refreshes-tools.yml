question: After a change of mode, when do the tool descriptions that the model gets change?
agents: [claude-code]
protocol:
  - Point the agent at a proxy that logs requests, and send a message.
  - Press Shift+Tab until auto mode is on. Send a message, and compare the tools in the two requests.
  - Type `/clear`, send a message and compare again.
outcomes:
  on-clear: Not until `/clear`, which refreshes them.
  at-once: With the next message.
  never: Not even after `/clear`.
limits: Only the change to auto mode is tested, and no change of a setting.
