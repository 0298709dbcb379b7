question: When does Claude Code warn that the context is nearly full?
agents: [claude-code]
protocol:
  - On a model with a 1M window, start with a small turn. Have the model report 354,000 tokens and then 364,000, just under the point of automatic compaction. Read the screen each time.
  - Check that the share in the warning falls, and that the warning goes when a small size is reported.
  - Do the same with `CLAUDE_CODE_DISABLE_1M_CONTEXT=1` up to 164,000 tokens, and with `DISABLE_AUTO_COMPACT=1` up to 970,000.
outcomes:
  "default: N% until auto-compact; 200K: N% until auto-compact; off: Context low (N% remaining) · /compact to free up space": Shortly before an automatic compaction it counts down `until auto-compact`, with a window of 1M or of 200K. With automatic compaction off it says `Context low`.
