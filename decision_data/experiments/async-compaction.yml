question: What does the `async_compaction` flag change?
agents: [codex]
protocol:
  - Check that `codex features list` has the flag as under development and off, and that with an ordinary provider it starts no compaction at 200,000 tokens.
  - Use a provider that compacts on its own side. Check that without the flag 200,000 tokens start no compaction.
  - Turn the flag on, and raise the reported size in steps of 10,000 until a summary is asked for. Keep that request waiting.
  - Send a message meanwhile. Let the summary arrive, and send another.
  - Look in that request for the summary, for an early reply and for the reply that was given meanwhile.
outcomes:
  from 180K, in the background, later turns kept: The summary is asked for between 170,000 and 180,000 tokens, and you can go on meanwhile. It replaces the earlier turns once it is ready, and the later ones are kept.
  no effect: Nothing is compacted before the usual point.
limits: Only the default model is tested, with a window of 272,000 tokens.
