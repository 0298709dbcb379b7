question: What is the default auto-compact window of the current models with a 1M window?
agents: [claude-code]
protocol:
  - Start with each of `--model opus`, `sonnet`, `haiku` and `fable`, and type `/autocompact`.
outcomes:
  400k: 400,000 tokens, on all four.
limits: With telemetry off, the program gets no settings from the vendor. A staged rollout may give your account another figure.
