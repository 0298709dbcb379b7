question: Is a session that `claude -p` started in the `/resume` list, and can its id open it?
agents: [claude-code]
protocol:
  - Run `claude -p` with a message. Then hold an ordinary conversation and clear it.
  - Type `/resume`, and look for both in the list.
  - Run `claude --resume` with the first session's id, and then with an id that does not exist.
outcomes:
  hidden, opens by id, wrong id not found: It is not in the list, but its id opens it. An id with no transcript gives `No conversation found with session ID`.
