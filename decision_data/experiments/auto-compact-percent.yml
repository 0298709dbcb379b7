question: Where does `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE` put automatic compaction on a model with a 1M window?
agents: [claude-code]
protocol:
  - Set the variable to 50. Have the model report 180,000, 200,000, 370,000, 480,000 and 500,000 tokens, and note the first at which the agent compacts. Without it, that is 370,000.
  - Do the same with `CLAUDE_CODE_AUTO_COMPACT_WINDOW=400000` as well, with the percentage at 50 and at 100.
outcomes:
  "unset: 370K; 50: 500K; 50 of 400k: 200K; 100 of 400k: 370K": Alone, 50 means half of the whole 1M window, which is later than the default. With a window of your own it is a share of that, and cannot put compaction off.
