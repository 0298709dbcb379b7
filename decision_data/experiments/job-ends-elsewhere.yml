question: Which session starts a turn when a background command ends after a fork or `/new`?
agents: [opencode]
protocol:
  - Have the agent start a long command in the background. Fork, and send a message in the copy.
  - Let the command end, and see whether a request follows, and whether it holds that message.
  - Do the same with `/new` in place of the fork.
outcomes:
  "fork: left; clear: left": The one that you left, which started the command.
  "fork: nobody; clear: nobody": Neither.
limits: It watches for ten seconds. In OpenCode 1, the model ends the command with `&`.
