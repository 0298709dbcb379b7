question: Which commands compress a conversation in Gemini CLI?
agents: [gemini-cli]
protocol:
  - Hold a conversation and type `/compress`. See whether the next request has a summary in place of its first message.
  - Clear, and do the same with `/compact` and `/summarize`.
outcomes:
  /compress, /compact, /summarize: All three replace earlier turns with a summary.
