question: Does `CLAUDE_CODE_AUTO_COMPACT_WINDOW` win over the command, the flag and the setting?
agents: [claude-code]
protocol:
  - Set `autoCompactWindow` to 600,000 in your settings, start with `--autocompact 700k` and type `/autocompact 500k`.
  - Have the model report 150,000 and then 190,000 tokens, and watch for a compaction.
  - Do it all again with the variable set to `200000`, and to `200k`.
outcomes:
  200000, 200k: Yes, in both forms. With it, the conversation is compacted between the two sizes.
