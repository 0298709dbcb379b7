question: Is a compacted conversation still compacted after you quit and resume it?
agents: [claude-code, gemini-cli]
protocol:
  - Hold a conversation, compact it and send a message. Close the terminal.
  - Run `claude --continue` or `gemini --resume`, and send a message. Look for the summary and for an early message in the request.
outcomes:
  compacted: Yes. The summary is sent, and the early message is not.
  full-history: No. The early message is sent again.
limits: The compaction is started by hand.
