question: Does a name given with `/rename` reopen the session, and does it outlast `/clear`?
agents: [claude-code]
protocol:
  - Send a message and type `/rename by-command`. Start a second session with `--name by-flag`, and send a message there.
  - Run `claude --resume by-command`, and see which conversation the next request holds.
  - In each session, type `/clear`, send a message, and look for the name on the screen.
outcomes:
  reopens, carries over: Yes to both.
  reopens, dropped: It reopens the session. The conversation after `/clear` has no name.
