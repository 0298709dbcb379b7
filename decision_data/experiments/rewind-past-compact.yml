question: Can `/rewind` undo a `/compact`?
agents: [claude-code]
protocol:
  - Hold a conversation, type `/compact` and send a message.
  - Type `/rewind`, choose the `/compact` entry and restore the conversation. Send a message, and look for the early turns in the request.
  - Do it again in a new conversation, but choose the last message before the compaction.
  - Do that once more, but close the terminal and run `claude --continue` before the rewind.
outcomes:
  "command: still compacted; message: undone; resumed: not listed": Yes, if you choose a message from before it, and only until you quit. Choosing the `/compact` entry itself leaves the summary in place.
limits: Only a short conversation that was compacted by hand is tested.
