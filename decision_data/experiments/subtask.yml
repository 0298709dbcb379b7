question: What does `/subtask` give its subagent, and what comes back?
agents: [claude-code]
protocol:
  - Give a conversation a code word, and type `/subtask` with a task. The subagent runs a command that waits.
  - Send a message while it waits. Let the command end, and send another.
  - Compare the subagent's first request with the conversation's last. Look for its result and the command's output in the main conversation.
outcomes:
  same prefix, result only: It runs in the background, and its request starts with the whole conversation. Only its result comes back.
limits: It compares requests as a cache would. A real cache is not involved.
