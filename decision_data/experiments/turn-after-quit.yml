question: Does a turn go on after you close OpenCode's terminal?
agents: [opencode]
protocol:
  - Have the agent run a long command, and close the terminal's window meanwhile.
  - Let the command end. Start OpenCode again without reopening the session, and see whether the model gets the result.
outcomes:
  goes-on: Yes. The model is sent the result, and can work on.
  stops: No. The model hears nothing more.
limits: It watches for ten seconds. OpenCode is started with no options.
