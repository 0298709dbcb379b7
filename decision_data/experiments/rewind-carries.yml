question: What is still sent after a rewind?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a different code word in the root instruction file (`CLAUDE.md`, `AGENTS.md` or `GEMINI.md`), in a skill and in a plain file.
  - Start a conversation and give it a fourth code word. Have it read the file and use the skill.
  - Send one more message, then rewind to before it with `/rewind`, Esc twice in Codex or `/undo` in OpenCode.
  - Send a message and look for the four words in the request. By hand, ask the model for them and forbid it to use tools.
outcomes:
  chat, files, instructions, skills: "Everything from before that message: the chat, the file, the instruction file and the skill's text."
  chat, files, skills: The earlier chat, the file and the skill's text. The root instruction file is missing from the next request.
limits: It goes back one message, in a conversation that was never compacted. The run counts only if that message is gone.
