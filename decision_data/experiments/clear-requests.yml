question: Does `/clear` send anything to the model, and what could the next request read from a cache?
agents: [claude-code]
protocol:
  - Hold a conversation for which the model reports 300,000 tokens, and type `/clear`.
  - Count the requests of the next five seconds.
  - Send a message, and compare its tools, system prompt and messages with those from before.
outcomes:
  0 requests; same tools, system prompt: It sends nothing. The next request has the same tools and system prompt, and other messages.
limits: It compares requests as a cache would. A real cache is not involved.
