question: Does a name given with `/rename` reopen the session, and does it outlast `/clear`?
agents: [claude-code]
protocol:
  - Send a message and type `/rename the-name`. Start a second session and send a message there.
  - Run `claude --resume the-name`, and see which conversation the next request holds.
  - Type `/clear`, send a message, and look for the name on the screen.
outcomes:
  reopens, carries over: Yes to both.
  reopens, dropped: It reopens the session. The conversation after `/clear` has no name.
