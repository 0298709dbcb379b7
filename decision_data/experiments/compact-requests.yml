question: What does `/compact` send, and what does the conversation hold afterwards?
agents: [claude-code]
protocol:
  - Hold a conversation, and type `/compact`.
  - Count the requests for a summary, and see whether they start with the conversation's last request.
  - Send a message. Compare its session id, tools, system prompt and messages with those from before.
outcomes:
  1 over the same prefix; same session, tools, system prompt: One request, which starts with the conversation as it was last sent. Then a summary replaces the messages, in the same session and with the same tools and system prompt.
limits: It compares requests as a cache would. A real cache is not involved.
