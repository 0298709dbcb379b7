question: What do hooks learn of a compaction and of a clear?
agents: [claude-code]
protocol:
  - Install `PostCompact` and `SessionEnd` hooks that save their input.
  - Hold a conversation, type `/compact` and then `/clear`, and read what was saved.
outcomes:
  transcript, summary, reason clear: "`transcript_path` names the session's file, `compact_summary` holds the summary, and `SessionEnd` gets the reason `clear`."
