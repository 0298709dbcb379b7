question: Does `/sessions` reopen an earlier conversation?
agents: [opencode]
protocol:
  - Send a code word, start a new conversation and send another.
  - Type `/sessions` and pick the older one. Send a message, and look for both words in its request.
outcomes:
  reopened: Yes. The request holds only the first word.
  not-reopened: No.
limits: There are two sessions, of one folder.
