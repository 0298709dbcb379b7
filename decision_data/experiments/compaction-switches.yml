question: What do `DISABLE_AUTO_COMPACT` and `DISABLE_COMPACT` turn off?
agents: [claude-code]
protocol:
  - Start with neither variable, and then with each set to 1.
  - Have the model report 380,000 and then 975,000 tokens, and watch for a compaction.
  - Type `/compact`, and see whether it runs.
outcomes:
  "neither: automatic, by hand; DISABLE_AUTO_COMPACT: by hand; DISABLE_COMPACT: none": The first stops only automatic compaction, and the second `/compact` too.
