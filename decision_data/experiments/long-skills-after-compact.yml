question: How much of seven long skills is sent again after compaction?
agents: [claude-code, copilot-cli]
protocol:
  - Write seven skills of about 8,000 tokens each, with numbered lines. Have the model use them in order.
  - Do some unrelated work, type `/compact` and send a message. See which lines of which skills are in the request.
  - Look for a notice that names each skill that was cut short or left out.
outcomes:
  kept 3, 4, 5, 6, 7; 5K of each; told of the rest: The first 5,000 tokens of each of the five newest. The model is told which were cut short or left out.
  kept 7; 8K of each; told of the rest: Only the newest, whole. The model is told to load the others again.
  dropped: None of them.
limits: We count four characters to a token.
