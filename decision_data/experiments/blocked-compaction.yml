question: What happens when a `PreCompact` hook blocks every compaction?
agents: [claude-code]
protocol:
  - Install `PreCompact` hooks for `manual` and for `auto` that exit with code 2.
  - Type `/compact`, and check that the first of them runs.
  - Grow the conversation past the point at which it would be compacted, and send a message.
  - Grow it until it fills the window, and send another.
outcomes:
  stops-when-full: Nothing is compacted. Once the window is full, messages are refused with `Context limit reached`.
  compacts-when-full: The block holds until the window is full. Then the conversation is compacted.
  compacts-anyway: The conversation is compacted although the hook blocks it.
limits: Our scripted model only reports the sizes, and never rejects a request as too long. A real service can, and Claude Code may then act otherwise.
