question: What does `/new` keep?
agents: [copilot-cli, opencode]
protocol:
  - Put a different code word in `AGENTS.md`, in a skill and in a plain file.
  - Start a conversation and give it a fourth code word. Have it read the file, use the skill and start a long command in the background.
  - Type `/new`, send a message and look for the four words in the request. Look for the process with `ps`.
  - Type `/resume`, pick the first conversation, send a message and look again.
outcomes:
  instructions; job runs; all resumed: Only `AGENTS.md` is sent. The command runs on, and `/resume` brings the old conversation back whole.
limits: It watches the process for three seconds. OpenCode's shell tool has no background mode, so there the command ends with `&`.
