question: How many model requests do `/compact` and `/new` make over the old conversation?
agents: [codex, copilot-cli, opencode]
protocol:
  - Have a command print a code word in the first turn, and add two more turns.
  - Compact. Count the requests for a summary, and look in the first for that turn's message, reply and output.
  - Type `/new` and send a message. Count the requests since that hold the old conversation.
outcomes:
  1 with message, reply, output; /new 0: Compacting makes one, which carries the earlier messages, replies and tool output. `/new` makes none.
limits: The conversation is short. It shows what is sent, and not what is billed.
