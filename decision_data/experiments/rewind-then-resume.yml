question: Can resuming bring back a turn that a rewind removed?
agents: [gemini-cli]
protocol:
  - Send two messages, rewind to before the second, and send a third.
  - Close the terminal and run `gemini --resume`. Look for the second message in the next request.
  - Type `/resume`, and count the saved sessions.
outcomes:
  gone: No. The session is saved without it, and there is no other copy in the list.
  comes-back: Yes. The resumed session has the turn again.
  other-session: The list has a second session, which may hold it.
limits: The session's file is a log, and the removed text can still be read in it.
