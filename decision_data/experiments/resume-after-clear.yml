question: Does `/resume` bring back a conversation that was cleared?
agents: [claude-code, codex, gemini-cli, copilot-cli]
protocol:
  - Give a conversation a code word, and have it read a file that holds another.
  - Type `/clear`, and send a message.
  - Type `/resume` and pick the first conversation. Send a message, and look for both words in the request.
outcomes:
  whole: Yes, with its messages, tool calls and their results, and with nothing from after the clear.
  partly: Only in part.
  mixed: It comes back mixed with what was said after the clear.
