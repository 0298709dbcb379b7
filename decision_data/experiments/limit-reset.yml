question: Is there a `/limit-reset` command in a session that uses an API key?
agents: [claude-code]
protocol:
  - Start with an API key, and type `/limit-reset`.
outcomes:
  unknown-command: No. It is an unknown command.
  offered: The agent knows the command.
limits: A subscription cannot be tested without an account.
