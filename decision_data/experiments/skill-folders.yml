question: In which folders does Codex find skills?
agents: [codex]
protocol:
  - Put a skill in the project's `.agents/skills`, and another in `~/.agents/skills`.
  - As a control, put a third in a folder that is only called `skills`.
  - Send a message, and look for their names in the request.
outcomes:
  project, personal: In both `.agents/skills` folders.
