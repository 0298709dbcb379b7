question: Does OpenCode's `/btw` answer a question without adding it to the conversation?
agents: [opencode]
protocol:
  - Send a message with a code word. Type `/btw` and a question, and look for the word in that request.
  - Wait for the answer and press Esc. Send a message, and look for the question in its request.
outcomes:
  aside, with the chat: Yes. The model sees the chat, and later requests do not hold the question.
  aside, without the chat: Yes, but the model does not see the chat.
  ordinary-message: No. The line goes to the model as an ordinary message, and stays.
limits: No turn is running.
