question: When does an edit to the root `AGENTS.md` reach the model?
agents: [codex, copilot-cli, opencode]
protocol:
  - Send a message, and check that it carries the file's text.
  - Change the text from outside the agent, and send another message.
  - If that does not carry the new text, type `/new` and send a third.
outcomes:
  next message: With the next message.
  new conversation: Not with the next message, but in a new conversation.
