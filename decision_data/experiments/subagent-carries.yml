question: What does a subagent get of the conversation that starts it?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a different code word in the root instruction file, in a skill and in a plain file.
  - Start a conversation and give it a fourth code word. Have it read the file and use the skill.
  - Have it start a general subagent that does not inherit the conversation. Look for the four words in that subagent's first request.
outcomes:
  instructions: Only its brief and the instruction file. It has nothing of the chat, the file that was read or the skill.
  nothing: Only its brief.
