question: Which counts of tokens does a transcript hold?
agents: [claude-code]
protocol:
  - Hold a conversation with a tool call, type `/compact`, and send a message.
  - Open the transcript. List the counts that every assistant line has under `usage`.
  - Find the `system` line with the subtype `compact_boundary`, and list what its `compactMetadata` holds.
outcomes:
  input_tokens, cache_creation_input_tokens, cache_read_input_tokens; trigger, preTokens, postTokens: Each assistant line has the three counts of input. The line of a compaction has its trigger, and the size before and after.
limits: Only these six names are looked for.
