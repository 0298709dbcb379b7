question: When does the `/rewind` menu stop offering the conversation that was cleared?
agents: [claude-code]
protocol:
  - Send a message, type `/clear`, and send another. Open `/rewind`, and see that it offers the previous session.
  - Close the terminal, run `claude --continue`, and look again.
  - Clear once more and send a message. Open another session with `/resume`, and look again.
outcomes:
  gone after quit, resume: After you quit, and after you resume another session.
