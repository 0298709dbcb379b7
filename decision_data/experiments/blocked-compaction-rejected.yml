question: What happens when a `PreCompact` hook blocks compaction and the service rejects the request as too long?
agents: [claude-code]
protocol:
  - Install a `PreCompact` hook that exits with code 2.
  - Hold a conversation, and have the service answer its next request with `prompt is too long`.
outcomes:
  compacts-anyway: The conversation is compacted although the hook blocks it.
  request-fails: Nothing is compacted, and the message fails.
