question: At what size does OpenCode compact by itself, with no setting?
agents: [opencode]
protocol:
  - Define two models with a window of 200,000 tokens and an output limit of 8,000. Give one an input limit of 192,000.
  - With each model, grow the conversation to 161, 164, 169, 171, 183, 185, 191 and 193 thousand tokens.
  - Note where it is first compacted.
outcomes:
  with input limit 164K, without 171K: At 85% of the input limit, or of the window if the model has no such limit.
  with input limit 185K, without 193K: At the input limit, or the window if the model has none, less the output limit.
limits: Our scripted model only reports the sizes, and one size of window is tried.
