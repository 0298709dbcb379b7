question: How long may a `SessionEnd` hook run at `/clear`?
agents: [claude-code]
protocol:
  - Install a `SessionEnd` hook, with no `timeout`, that notes the time again and again for ten seconds.
  - Send a message, type `/clear`, and see how far apart the first and the last note are.
outcomes:
  1.5 seconds: It is stopped after 1.5 seconds.
limits: The time is rounded to half a second.
