question: Does `/tasks` list a background command, and can it stop it?
agents: [claude-code]
protocol:
  - Have the agent start a command in the background.
  - Type `/tasks`, look for the command and press `x`.
outcomes:
  lists-and-stops: Yes to both.
  lists-only: It lists the command, which keeps running.
