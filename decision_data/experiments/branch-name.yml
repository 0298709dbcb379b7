question: What becomes of text typed after `/branch`?
agents: [claude-code]
protocol:
  - Send a message, and type `/branch` with a name. See whether the name is sent as a prompt, and send another message.
  - Type `/clear`, send a third message, and open that name in the `/resume` list. See which conversation it is.
outcomes:
  names-copy: It names the copy, and is no prompt.
  names-original: It names the original, and is no prompt.
  prompt: It is sent to the model as a message.
