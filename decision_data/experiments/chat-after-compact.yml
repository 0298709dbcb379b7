question: Is early chat text sent word for word after compaction?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Start a conversation and give it a code word.
  - Do some unrelated work, so that this is no longer the newest part of the conversation.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send a message. Look in the request for your first message and for the reply to it. By hand, ask the model to quote both.
outcomes:
  dropped: No. Only the summary stands for it.
  user-messages-only: Your own message is. The model's reply is not.
  replies-only: The model's reply is. Your own message is not.
  sent: Yes. Both your message and the reply are.
limits: Our summary is a fixed word. A real summary may repeat some of the text. Codex runs with a custom provider, and may compact differently on its vendor's service.
