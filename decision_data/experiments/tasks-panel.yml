question: Does `/tasks` list a background command and a subagent, and can it stop them?
agents: [claude-code]
protocol:
  - Have the agent start a command in the background.
  - Type `/tasks`, look for the command and press `x`.
  - Do the same with a subagent that is running a command.
outcomes:
  lists-and-stops: Yes to both.
  lists-only: It lists them, but one keeps running.
