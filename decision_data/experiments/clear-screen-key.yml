question: Does Ctrl+L empty the conversation, or only the screen?
agents: [codex, gemini-cli]
protocol:
  - Send a message with a code word, and press Ctrl+L.
  - See whether the reply leaves the screen. Send another message, and look for the word in the request.
outcomes:
  screen wiped, conversation kept: Only the screen. The model still gets the conversation.
  screen kept, conversation kept: Neither. The conversation stays on the screen, and the model still gets it.
