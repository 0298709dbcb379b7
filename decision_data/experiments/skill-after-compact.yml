question: Is a skill that was used sent again after compaction?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Put a code word in the body of a small skill, and have the model use the skill.
  - Do some unrelated work, so that this is no longer the newest part of the conversation.
  - Type `/compact`, or `/compress` in Gemini CLI.
  - Send a message and look for the word in the request. By hand, ask the model for it and forbid it to use tools.
outcomes:
  sent: Yes. The next request holds the skill's text.
  dropped: No. The model must load it again.
limits: The model loads one small skill, which in Codex means reading its file. A skill that you name yourself is not tested. Our summary is a fixed word. A real summary may repeat some of the text.
