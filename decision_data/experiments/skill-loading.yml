question: How much of a skill is sent before it is used?
agents: [claude-code, codex, gemini-cli]
protocol:
  - Write a skill with one code word in its description and another in its body.
  - Send a message, and look for the skill's name and both words in the request.
  - Have the agent use the skill, and look for the body again.
outcomes:
  name, description: Its name and description. The body follows when the skill is used.
  name: Its name, without the description. The body follows when the skill is used.
  name, description, body: All of it.
limits: Only the agent's default model is tested.
