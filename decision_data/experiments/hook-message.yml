question: Which hooks can show you a `systemMessage`, and can a `PostCompact` hook replace the summary?
agents: [claude-code]
protocol:
  - Install `UserPromptSubmit`, `PreCompact` and `PostCompact` hooks that each print JSON with a `systemMessage`.
  - Have the last one also print a new `compact_summary`.
  - Send a message and compact. Look for each message on the screen, and for the first summary in the next request.
outcomes:
  UserPromptSubmit as a message, PreCompact raw, PostCompact raw; summary unchanged: Of the three, only `UserPromptSubmit` shows its message as one. The JSON of the other two is listed as they printed it. The model gets the summary as it was written.
limits: Only `/compact` is tested, not automatic compaction.
