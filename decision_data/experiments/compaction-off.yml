question: Does `compaction.auto` turn automatic compaction off?
agents: [opencode]
protocol:
  - Grow a conversation to 195,000 tokens of a window of 200,000, and see it compacted.
  - Set `compaction.auto` to `false` in the project's `opencode.json`, restart, and do the same.
outcomes:
  "off": Yes. The second conversation is not compacted.
  still-compacts: No.
limits: Our scripted model only reports the sizes, and rejects no request as too long.
