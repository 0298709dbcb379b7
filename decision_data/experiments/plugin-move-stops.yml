question: Does our plugin leave the chat alone when something goes wrong?
agents: [claude-code]
files: [plugin, .claude-plugin, docs/recipes/plugin.md]
protocol:
  - Install the plugin. Start a move, spoil it, and check that the next request still holds the first message.
  - Spoil it with Esc while the notes are written, at the last question and during the compaction.
  - Spoil it with an empty reply, an emptied file, an error from the model, and a job that reports under the last question.
  - Ask for a compaction with `DISABLE_COMPACT=1`, and for a clear in a headless run.
outcomes:
  works: Yes. Nothing moves and no notes are attached. Where it cannot make the move, it shows the card.
limits: The only error tried is status 400.
