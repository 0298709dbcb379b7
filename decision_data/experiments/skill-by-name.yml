question: Does a slash and a skill's name start it, and does the skill get the conversation?
agents: [claude-code]
protocol:
  - "Write a project skill, a personal skill, and a skill with `context: fork`."
  - Give a conversation a code word, and type a slash and the name of each skill.
  - Look for the word in the request that holds each skill's text.
outcomes:
  "project: with chat; personal: with chat; forked: without chat": "All three start. The one with `context: fork` runs without the conversation."
