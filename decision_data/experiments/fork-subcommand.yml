question: Does `codex fork` copy a saved session, and leave the original as it was?
agents: [codex]
protocol:
  - Send a message, close the terminal, run `codex fork` and pick that session. Send a message in the copy.
  - Run `codex resume` with the first session's id, and look for the copy's message in the request.
outcomes:
  copy: Yes. The copy has the conversation, and the original lacks what was said in the copy.
  same-session: No. Both messages are in one session.
