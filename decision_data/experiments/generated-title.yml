question: Does a title that was generated for a session outlast `/clear`?
agents: [claude-code]
protocol:
  - Send a message, and have the model answer the agent's request for a title.
  - Type `/clear`, and send a message. This time the model gives no title.
  - Start again, type `/resume`, and count the conversations that have the title.
outcomes:
  dropped: No. Only the old conversation has it.
  carries over: Yes. The new conversation has it too.
