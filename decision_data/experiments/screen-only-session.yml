question: Is a session in which you only opened `/model` in the `/resume` list?
agents: [claude-code]
protocol:
  - Start a session, open `/model` and close it, and quit.
  - As a control, hold a second session with a message.
  - In a third, type `/resume`, and count the conversations.
outcomes:
  hidden: No. Only the session with a message is listed.
  listed: Yes.
