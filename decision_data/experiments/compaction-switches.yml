question: What do `DISABLE_AUTO_COMPACT`, `DISABLE_COMPACT` and the switch in `/config` turn off?
agents: [claude-code]
protocol:
  - Start with neither variable, and then with each set to 1. Last, turn Auto-compact off in `/config` and start again.
  - Have the model report 380,000 and then 975,000 tokens, and watch for a compaction.
  - Type `/compact`, and see whether it runs.
outcomes:
  "neither: automatic, by hand; DISABLE_AUTO_COMPACT: by hand; DISABLE_COMPACT: none; /config: by hand": "`DISABLE_COMPACT` stops `/compact` too. The other two stop only automatic compaction."
