question: Does `CLAUDE_CODE_AUTO_COMPACT_WINDOW` win over the command, the flag and the setting?
agents: [claude-code]
protocol:
  - "Ask for a large window in each of three ways: `autoCompactWindow` at 600,000 in your settings, `--autocompact 700k`, and `/autocompact 500k`. Check that each puts compaction off."
  - Use all three at once, with the variable set to `200000`, and then to `200k`.
  - Have the model report 150,000 and then 190,000 tokens, and watch for a compaction.
outcomes:
  200000, 200k: Yes, in both forms. With it, the conversation is compacted between the two sizes.
