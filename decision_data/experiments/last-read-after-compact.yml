question: What is left of a turn that reads a file just before a compaction?
agents: [codex, copilot-cli]
protocol:
  - Hold a conversation. In its last turn, have the agent read a file with a code word in it.
  - Type `/compact` and send a message. Look in the request for that turn's message, for the word and for the reply.
outcomes:
  message: Only your message. The file's content and the reply are gone, like those of older turns.
  message, file, reply: All of it.
limits: Our summary is a fixed word. A real summary may repeat some of the text.
