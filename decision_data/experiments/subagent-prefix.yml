question: Could an ordinary subagent read the main conversation's prompt cache, and does it disturb that cache?
agents: [claude-code]
protocol:
  - Send a message, and have the agent start a general subagent.
  - Compare the start of the subagent's request with that of the main conversation.
  - Send another message, and see whether its request starts with the one from before the subagent.
outcomes:
  own prefix, main intact: No to both. Its request differs from the tools on, and the main conversation still repeats its own prompt.
  shared prefix, main intact: Its request starts like the main conversation's, which still repeats its own prompt.
limits: It compares requests as a cache would. A real cache is not involved.
