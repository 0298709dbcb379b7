question: What does `/btw` see, and what does it leave behind?
agents: [claude-code]
protocol:
  - Give a conversation a code word, and type `/btw` with a question. The model answers by asking for a command that creates a file.
  - Close the answer, send a message, and look for the question in the request and for the file.
outcomes:
  sees the chat: It is sent with the conversation. It cannot run a tool, and neither question nor answer stays in the history.
