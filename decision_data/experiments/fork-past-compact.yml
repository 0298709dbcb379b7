question: Does a fork from before a compaction have the history that was summarised?
agents: [opencode]
protocol:
  - In a Git project, have a short conversation and type `/compact`. Then have the agent create a file.
  - Type `/timeline`, pick the last message before the compaction and choose Fork.
  - Send a message. Look for the first turn and the summary in its request, and for the file on disk.
  - Go back to the original with `/resume`, and see whether it still has the later turns.
outcomes:
  undone, edit kept, original whole: Yes. The files stay as they are, and the original keeps the later turns.
limits: The compaction is made by hand.
