question: Does the agent find a skill in `~/.agents/skills`?
agents: [copilot-cli, opencode]
protocol:
  - Put a skill with a code word in its description in `~/.agents/skills/tidy/SKILL.md`.
  - Send a message and look for the word in the request. By hand, ask the model which skills it has.
outcomes:
  found: Yes. The model is told of it.
  missing: No.
limits: Other folders for skills are not tested.
