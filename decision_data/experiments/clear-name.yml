question: What becomes of text typed after `/clear` or `/new`?
agents: [claude-code, codex]
protocol:
  - Send a message, and type `/clear` with a name. See whether the name is sent as a prompt, and send another message.
  - Type `/clear` and send a third message.
  - Open that name in the `/resume` list, and see which conversation it is.
  - Do the same with `/new`.
outcomes:
  names-old: It names the conversation that you leave, and is no prompt.
  names-new: It names the new conversation, and is no prompt.
  prompt: It is sent to the model as a message.
