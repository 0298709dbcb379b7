question: Can you rewind while a background command runs?
agents: [copilot-cli]
protocol:
  - Ask the agent to start a long command in the background, and let the turn end.
  - Type `/rewind`.
  - If that is refused, type `/fork` and rewind in the copy. Then look for the process with `ps`.
outcomes:
  allowed: Yes.
  only in a fork, job runs: No, it is refused. In a fork it works, and the command runs on.
  only in a fork, job stops: No, it is refused. In a fork it works, and the command stops.
limits: The command is attached to the session, which is the default.
