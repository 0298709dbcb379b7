question: Is the conversation still there after Claude Code is killed?
agents: [claude-code]
protocol:
  - Hold a conversation of two turns, wait two seconds, and end the process with `kill -9`.
  - Run `claude --resume`, pick the conversation and send a message. Look for the last reply in the request.
outcomes:
  whole: Yes, up to the last reply.
  last-turn-lost: Yes, but without its last turn.
