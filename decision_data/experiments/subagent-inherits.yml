question: What does a subagent get when the model starts it with the whole conversation?
agents: [claude-code, codex]
protocol:
  - Put a different code word in the root instruction file, in a skill and in a plain file.
  - Start a conversation and give it a fourth code word. Have it read the file and use the skill.
  - Have it start a subagent that inherits the conversation. Look for the four words in that subagent's first request.
outcomes:
  chat, files, instructions, skills: "All of it: the chat, the file that was read, the instruction file and the skill's text."
  chat, instructions: The chat and the instruction file, but not the output of earlier tool calls.
