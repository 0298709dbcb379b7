question: Does `claude --continue --fork-session` leave the original conversation as it was?
agents: [claude-code]
protocol:
  - Send a message, close the terminal, and run `claude --continue --fork-session`. Send a message in the copy.
  - Run `claude --resume` with the first session's id, and look for the copy's message in the request.
outcomes:
  copy: Yes. The copy has the conversation, and the original lacks what was said in the copy.
  same-session: No. Both messages are in one session.
