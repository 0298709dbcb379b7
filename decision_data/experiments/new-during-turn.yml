question: What happens to a running turn when you type `/new`?
agents: [copilot-cli, opencode]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type `/new`.
  - Let the command end, and see whether the model gets its result.
outcomes:
  goes-on-unseen: The new conversation opens at once, and the old turn goes on out of sight.
  goes-on-seen: The new conversation opens at once, and the old turn's reply appears in it.
  stops: The new conversation opens at once, and the old turn ends.
  waits: The screen stays as it is while the command runs.
limits: It waits ten seconds for the screen to change, and ten for the result to be sent.
