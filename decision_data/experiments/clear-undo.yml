question: Can the `/rewind` menu undo a `/clear`?
agents: [claude-code]
protocol:
  - Send a message, type `/clear`, and send another.
  - Type `/rewind`, and choose the top entry. Send a message, and see which conversation the request holds.
outcomes:
  goes-back: Yes. Its top entry opens the conversation that was cleared.
  stays: No.
