question: When does Claude Code warn that the context is nearly full?
agents: [claude-code]
protocol:
  - On a model with a 1M window, have it report 364,000 tokens, just under the point of automatic compaction. Watch the screen for 20 seconds.
  - Do the same with `CLAUDE_CODE_DISABLE_1M_CONTEXT=1` and 164,000 tokens.
  - Do the same with `DISABLE_AUTO_COMPACT=1` and 970,000 tokens.
outcomes:
  "default: none; 200K: until auto-compact; off: Context low": Not before the default compaction of a 1M model. With a 200K window it counts down `until auto-compact`, and with automatic compaction off it says `Context low`.
