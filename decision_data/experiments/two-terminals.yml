question: What is left of a session that was open in two terminals at once?
agents: [claude-code]
protocol:
  - Start a session, and open it in a second terminal with `--continue`.
  - Send a message in the second terminal, then another in the first. Check that one transcript holds both.
  - Close both terminals, resume the session, and see which of the two messages the next request holds.
outcomes:
  only the last: Only the turn of the terminal that wrote last. The other is in the file, but is not sent.
  only the earlier: Only the turn of the terminal that wrote first.
  both: The turns of both terminals.
