question: What does `/btw` see, and what does it leave behind?
agents: [claude-code]
protocol:
  - Give a conversation a code word, and type `/btw` with a question. Read the answer and close it.
  - Ask another, which the model answers by asking for a command that creates a file.
  - Send a message. Look for the first question and its answer in the request, and for the file.
outcomes:
  sees the chat: It is sent with the conversation. It cannot run a tool, and neither question nor answer stays in the history.
