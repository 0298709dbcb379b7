question: Does OpenCode clear old tool results without compacting?
agents: [opencode]
protocol:
  - Have eight commands print about 45,000 characters each. Send three more messages.
  - In the last request, look for the oldest output and for `[Old tool result content cleared]`. Check that the newest output is there, and that nothing was compacted.
  - Set `compaction.prune` to `true` in `opencode.json`, start again, and do the same.
outcomes:
  default kept, set cleared: Only with `compaction.prune`. The oldest results are then replaced by that text.
  default kept, set kept: No, and `compaction.prune` has no effect.
