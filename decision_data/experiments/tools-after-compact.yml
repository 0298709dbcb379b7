question: When does a changed setting reach the tool descriptions that are sent to the model?
agents: [claude-code]
protocol:
  - Send a message. Then set `includeGitInstructions` to `false`, which shortens the shell tool's description.
  - Send more messages, type `/compact` and send another. Compare the tools in each request with those of the first.
outcomes:
  at compaction: At the next compaction. The request after it no longer starts as the earlier ones did.
  at once: Before any compaction.
  not at compaction: Neither at once nor at the next compaction.
limits: One setting is tested.
