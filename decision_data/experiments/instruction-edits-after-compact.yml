question: Which instruction files are read from disk again after compaction?
agents: [claude-code]
protocol:
  - Put a code word in the root `CLAUDE.md`, in a rule without `paths:` and in the project's `MEMORY.md`. Hold a conversation.
  - Change all three words, type `/compact` and send a message. List the files whose new word is in the request, and whose old one is not.
  - Change them again, and do the same with an automatic compaction.
outcomes:
  "by hand: root, rule, memory; automatic: root, rule, memory": All three, after either kind of compaction.
