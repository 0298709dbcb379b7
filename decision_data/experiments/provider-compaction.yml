question: What does Codex send after `/compact` when the provider writes the summary on its own side?
agents: [codex]
protocol:
  - Use a provider that compacts on its own side.
  - Put a different code word in `AGENTS.md`, in a skill and in a plain file. Give the conversation a fourth, and have it read the file and use the skill.
  - Type `/compact` and send a message. Look for the four words, and for an early reply, in the request.
outcomes:
  chat, instructions; replies dropped: The summary, your own messages and `AGENTS.md`. The replies, the file and the skill's text are gone.
limits: A real provider returns its summary encrypted, so we cannot see what that holds.
