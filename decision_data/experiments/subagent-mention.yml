question: Does mentioning a subagent with `@` start it, or only tell the model to?
agents: [claude-code, gemini-cli]
protocol:
  - Define a subagent named `checker`.
  - As a control, ask for it in plain words. The model answers without starting a subagent, and none may start.
  - Start a message with `@agent-checker` in Claude Code. In Gemini CLI, try `@generalist`, `@codebase_investigator` and `@checker`.
  - See whether the subagent runs anyway, and whether the request holds a note that tells the model to use it.
outcomes:
  starts-it: The agent starts the subagent by itself.
  tells-the-model: It only adds a note that tells the model to use that subagent. The model makes the call.
  plain-text: Neither. The mention is sent as plain text.
limits: It cannot show how often a real model follows the note.
