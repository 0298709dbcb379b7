question: What becomes of a prompt on the same line as `/clear` or `/new`?
agents: [gemini-cli, copilot-cli, opencode]
protocol:
  - Send a message. Type `/clear` and a prompt on one line.
  - If a request holds the prompt, see whether it holds the old message too. If none does, send another message and see whether the conversation was cleared.
  - Do the same with `/new`.
outcomes:
  /clear new conversation, /new new conversation: It is the first message of the new conversation.
  /clear old conversation, /new old conversation: The whole line goes to the model in the old conversation, and nothing is cleared.
  /clear dropped, /new dropped: The conversation is cleared, and the prompt is not sent.
