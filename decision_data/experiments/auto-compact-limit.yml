question: Where does Codex compact when `model_auto_compact_token_limit` is set?
agents: [codex]
protocol:
  - Set the limit to 100,000 in `config.toml`. Have the model report 99,000 tokens and then 101,000, and watch for a compaction.
  - Set it to 260,000, and do the same with 244,000 and 245,000. 90% of the window of 272,000 is 244,800.
outcomes:
  lower obeyed, higher capped: At the limit if that is lower than 90% of the window, and otherwise at 90%.
  lower obeyed, higher obeyed: At the limit, even above 90% of the window.
  ignored: The setting has no effect.
limits: Only the default model is tested.
