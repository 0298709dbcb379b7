question: What do Up and Esc do to what is queued during a turn?
agents: [claude-code]
protocol:
  - During a command, queue `/compact` and press Up. Do the same with a message.
  - Queue another message and press Esc. See whether the command ends and the message is sent.
  - Do the same with a queued `/clear`.
outcomes:
  up takes back, esc sends: Up returns the command or the message to the input box. Esc interrupts the turn, and the queued message is sent or the command is run.
  up takes back, esc holds: Up returns it to the input box. After Esc the queued message is not sent.
