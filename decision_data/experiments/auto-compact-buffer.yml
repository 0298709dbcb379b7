question: How far below the auto-compact window does compaction start?
agents: [claude-code]
protocol:
  - Type `/autocompact 300k`. Check that 260,000 tokens start no compaction.
  - Have the model report 264,000 tokens and then 1,000 more on each turn, until the agent compacts.
  - Do the same with `/autocompact 1m`, at the same distances from the window.
outcomes:
  "300k: 33K below; 1m: 33K below": About 33,000 tokens below it, in a small window and in a large one.
limits: Only the default model is tested.
