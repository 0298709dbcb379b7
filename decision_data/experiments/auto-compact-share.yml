question: At what share of the model's window does Codex compact by itself?
agents: [codex]
protocol:
  - Send a message, and note the model. Look up its window in `codex debug models --bundled`.
  - Have the model report 84% of the window, and then 1% more on each turn, until the agent compacts.
outcomes:
  90% of 272K on gpt-6.3-astra: At 90% of the window, which is 272,000 tokens for the default model.
limits: Only the default model is tested.
