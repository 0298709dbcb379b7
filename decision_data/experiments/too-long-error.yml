question: What does Claude Code show when the service says that a prompt is too long, and what makes room?
agents: [claude-code]
protocol:
  - Turn automatic compaction off. Have the service answer each request that holds the first message with `prompt is too long`.
  - Send a message and read the screen. Type `/compact`, and send another.
  - Do it again in a new conversation, with `/clear`.
outcomes:
  /compact, /clear: It shows `Context limit reached`. After either command, messages go through again.
limits: The scripted model accepts the request for a summary whatever its size.
