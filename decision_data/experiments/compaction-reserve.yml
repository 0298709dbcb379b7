question: For which models does `compaction.reserved` move automatic compaction?
agents: [opencode]
protocol:
  - Define two models with a window of 200,000 tokens and an output limit of 8,000. Give one an input limit of 192,000.
  - Set `compaction.reserved` to 60,000.
  - With each model, grow the conversation to 125,000, 135,000, 145,000, 188,000 and 193,000 tokens, and note where it is first compacted.
outcomes:
  with input limit 135K, without 193K: Only for the model with an input limit. The other compacts at its window less its output limit.
  with input limit 135K, without 145K: For both. It is kept free of the input limit, or of the window if the model has no such limit.
limits: Our scripted model only reports the sizes.
