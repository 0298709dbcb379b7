question: What does the list of skills give of each one, and does it have room for all?
agents: [codex]
protocol:
  - Write one skill. Send a message, and look in the request for the path of its `SKILL.md`.
  - Write 1,000 more, start again, and look for each one's name.
outcomes:
  path, some left out: It gives a skill's path. Of 1,000 skills, some are not in it.
limits: Only the agent's default model is tested.
