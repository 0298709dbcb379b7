question: What is the default auto-compact window of the current models with a 1M window?
agents: [claude-code]
protocol:
  - Start with each of `--model opus`, `sonnet`, `haiku` and `fable`.
  - Read the Auto-compact window row in `/config`, and what `/autocompact` alone shows.
  - Check that it compacts 33,000 tokens below that window, and not 34,000 below.
  - Check that the model's own limit is 1M. `/autocompact 1001k` names it.
outcomes:
  400k: 400,000 tokens, on all four and in both places.
limits: With telemetry off, the program gets no settings from the vendor. A staged rollout may give your account another figure.
