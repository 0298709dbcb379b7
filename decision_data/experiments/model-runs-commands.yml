question: What can the model start through its Skill tool?
agents: [claude-code]
protocol:
  - "Write a project skill, a personal skill, and a skill with `disable-model-invocation: true`."
  - Have the model call its Skill tool with each of them, with `compact` and with `clear`.
  - As a control, start the skill that opts out by typing its name. That must work.
outcomes:
  project, personal: The two ordinary skills. It cannot start the one that opts out, `/compact` or `/clear`.
