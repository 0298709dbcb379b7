question: Does the agent's meter show the size that the model last reported?
agents: [copilot-cli, opencode]
protocol:
  - Have the model report 87,000 tokens for a conversation that is much smaller.
  - Type `/context` in Copilot CLI. In OpenCode, read the line below the input box.
  - If it shows another figure, add a long command output, and see that the figure grows.
outcomes:
  reported: Yes, with its share of the window.
  own-count: No. It shows its own count of the conversation, with its share of the window and what takes it up.
limits: Both run with a custom provider. A real model's figure is close to the true size, so the two differ less.
