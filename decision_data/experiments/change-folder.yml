question: What does `/cd` keep?
agents: [claude-code]
protocol:
  - Send a message, and type `/cd` with a subfolder. Have the agent create a file.
  - See where the file is, and whether the request starts with the one from before.
outcomes:
  moves, same prefix: The session works in the new folder, and its requests still start with the conversation as it was sent before.
limits: It compares requests as a cache would. A real cache is not involved.
