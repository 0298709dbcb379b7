question: What does Claude Code do when the service says that input and `max_tokens` exceed the context limit?
agents: [claude-code]
protocol:
  - Hold a conversation. Answer its next request with that error, with figures that leave 10,000 tokens for a reply.
  - See whether the agent next asks for a shorter reply or for a summary.
  - Start again, and do the same with figures that leave 100 tokens.
outcomes:
  "10000 left: shorter reply; 100 left: compacts": It asks for a shorter reply if one can fit, and otherwise compacts.
