question: What do Copilot CLI and OpenCode do when the service refuses a conversation as too long?
agents: [copilot-cli, opencode]
protocol:
  - Hold four turns. Have the service refuse each turn that holds the first reply, with `context_length_exceeded`.
  - Send a message. If it gets no answer, type `/compact` and send another.
  - In a short new conversation, have the service refuse the request for a summary too. Send a message, type `/compact`, and read the screen.
  - Type `/new`, and send a message.
outcomes:
  needs /compact; Compaction Failed; /new works: It shows the service's message and stops. `/compact` makes room. If that is refused too, it says `Compaction Failed`, and a new conversation works.
  compacts; The compaction request cannot be reduced further; /new works: It compacts by itself and answers. If the summary is refused too, it says so, and a new conversation works.
  compacts; Conversation history too large to compact, Session too large to compact; /new works: It compacts by itself and answers. If the summary is refused too, it says so, and a new conversation works.
limits: It runs with a custom provider. Other services word the refusal differently. In a longer conversation, OpenCode 2 may show only the service's words.
