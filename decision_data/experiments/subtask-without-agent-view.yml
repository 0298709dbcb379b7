question: With agent view turned off, which command hands a task to a subagent that has the conversation?
agents: [claude-code]
protocol:
  - Start with `CLAUDE_CODE_DISABLE_AGENT_VIEW=1`, and give the conversation a code word.
  - Type `/subtask` with a task, and then `/fork` with a task.
  - For each, see whether a request holds the task and the word, and whether its result comes back.
outcomes:
  /fork: Only `/fork`. `/subtask` is an unknown command.
