question: Which hooks can show you a `systemMessage`, and does what a `PostCompact` hook prints reach the model?
agents: [claude-code]
protocol:
  - Install `UserPromptSubmit`, `PreCompact` and `PostCompact` hooks that each print JSON with a `systemMessage`.
  - Have the last one also print a new `compact_summary`.
  - Send a message and compact. Look for each message on the screen, and for the new summary in the next request.
outcomes:
  UserPromptSubmit; summary unchanged: Of the three, only `UserPromptSubmit` shows its message. The model gets the summary as it was written.
