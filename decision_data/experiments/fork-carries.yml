question: What does a fork carry over?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a different code word in the root instruction file (`CLAUDE.md`, `AGENTS.md` or `GEMINI.md`), in a skill and in a plain file.
  - Start a conversation and give it a fourth code word. Have it read the file and use the skill.
  - "Fork it: `/branch` in Claude Code, `/resume save point` and then `/resume resume point` in Gemini CLI, or `/fork` in the others."
  - Send a message and look for the four words in the request. By hand, ask the model for them and forbid it to use tools.
outcomes:
  chat, files, instructions, skills: "All of it: the chat, the file that was read, the instruction file and the skill's text."
limits: Only the fork that replaces the conversation on screen is tested, not one that runs in the background.
