question: Which subagents does a deny rule stop?
agents: [claude-code]
protocol:
  - Start with a deny rule for `Agent`, then for `Agent(Explore)`, and then for `Agent(fork)`.
  - Each time, have the model ask for a general, an Explore and a forked subagent. See which of them sends a request.
  - As a control, one that does not start must be refused for the rule, or because the tool is gone.
outcomes:
  "Agent: none; Agent(Explore): general-purpose, fork; Agent(fork): general-purpose, Explore": "`Agent` stops all three. The other two rules each stop only the kind that they name."
