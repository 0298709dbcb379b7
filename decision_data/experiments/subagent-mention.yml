question: Does mentioning a subagent with `@` start it, or only tell the model to?
agents: [claude-code, gemini-cli]
protocol:
  - Define a subagent named `checker`.
  - Send a message that starts with `@agent-checker` in Claude Code, or `@checker` in Gemini CLI. The model answers without starting a subagent.
  - See whether the subagent runs anyway, and whether the request names it more often than one without the `@`.
outcomes:
  starts-it: The agent starts the subagent by itself.
  tells-the-model: It only adds a note that tells the model to use that subagent. The model makes the call.
  plain-text: Neither. The mention is sent as plain text.
limits: It cannot show how often a real model follows the note.
