question: Do the other names of the command that starts a new conversation do the same?
agents: [claude-code, gemini-cli, opencode]
protocol:
  - Put a different code word in the root instruction file, in a skill and in a plain file.
  - Give a conversation a fourth code word. Have it read the file, use the skill and start a long command in the background.
  - Type `/clear`, send a message and look for the four words in the request. Look for the process with `ps`.
  - Do the same with `/new`, and in Claude Code with `/reset`.
outcomes:
  "all: instructions, job runs": Yes. After each name only the root instruction file is sent, and the command runs on.
limits: It watches the process for three seconds.
