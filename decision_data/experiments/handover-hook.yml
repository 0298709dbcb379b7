question: Does our handover hook put `HANDOVER.md` back at start, after a clear and after a compaction?
agents: [claude-code]
files: [docs/recipes/handover.py, docs/recipes/handover.json]
protocol:
  - Install the hook as its recipe says, and write a code word in `HANDOVER.md`.
  - Start the agent and ask for the code word. Forbid it to use tools.
  - Change the word, type `/clear`, and ask again.
  - Change the word, make the file 30,000 characters long, type `/compact`, and ask again. Put a word at each end.
  - Each time, look for the hook's line on the screen.
  - As a control, empty the hook's file, change the word, type `/clear`, and ask again. The model must not know it.
outcomes:
  start, clear, compact: Yes, all three times, and as the file stands at that moment. The screen says so, and says when a long file lost its middle.
  never: No. The file does not reach the model.
limits: Only `/compact` is tested, not automatic compaction.
