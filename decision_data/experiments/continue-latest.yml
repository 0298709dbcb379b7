question: Which conversation does the agent reopen when it is started with its option to continue?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Hold one conversation, type `/clear`, and hold another. Close the terminal.
  - "Start the agent with its option to continue: `claude --continue`, `codex resume --last` or `gemini --resume`."
  - Send a message, and see which conversation the request holds.
outcomes:
  latest: The latest one.
  earlier: The one from before the clear.
  none: Neither. It starts a new one.
limits: Both conversations are in one folder.
