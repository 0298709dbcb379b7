question: Does an export hold the whole conversation, also what a compaction has summarised?
agents: [copilot-cli, opencode]
protocol:
  - Have a command print a code word in the first turn. Follow it with a turn of 105 steps.
  - Compact, and check that the first reply and the code word are no longer sent. Close the terminal and reopen the conversation.
  - "Export it: with `/share file conversation-1.md` in Copilot CLI. In OpenCode, take the ID from `opencode session list`, and send the output of `opencode session export` to a file. OpenCode 1 calls that `opencode export`."
  - Look in the file for the first turn's message, reply and output.
outcomes:
  message, reply, output: Yes. The first turn is there, with the output of its command.
  nothing: No. The first turn is missing.
