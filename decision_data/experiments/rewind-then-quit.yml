question: If you quit right after a rewind, does the resumed conversation have the removed turn?
agents: [claude-code]
protocol:
  - Send two messages, and rewind to before the second. Send nothing more, and close the terminal.
  - Start the agent with its option to continue. Send a message, and look for the second message in the request.
outcomes:
  gone: No. The rewind is saved at once.
  comes-back: Yes. The removed turn is back.
limits: It waits three seconds before it closes the terminal.
