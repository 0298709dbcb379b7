question: Does `claude --continue --fork-session` leave the original conversation as it was?
agents: [claude-code]
protocol:
  - Hold one conversation, type `/clear`, and hold another. Close the terminal, and run `claude --continue --fork-session`. Send a message in the copy.
  - Run `claude --resume` with the second conversation's id, and look for the copy's message in the request.
outcomes:
  copy: Yes. The copy has the latest conversation, and the original lacks what was said in the copy.
  same-session: No. Both messages are in one session.
