question: Which turns do the two summaries in the `/rewind` menu replace?
agents: [claude-code]
protocol:
  - Send three messages. In `/rewind`, choose the second and then `Summarize from here`.
  - Send another message, and see which of the three replies the request still holds.
  - Do the same in a new conversation with `Summarize up to here`.
outcomes:
  "from: 1; up to: 2, 3": The first replaces the chosen message and all after it. The second replaces all before it.
