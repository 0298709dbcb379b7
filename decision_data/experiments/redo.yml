question: For how long can `/redo` take back an `/undo`?
agents: [opencode]
protocol:
  - In a Git project, ask the agent to create a file. Type `/undo` and then `/redo`, and look for the file.
  - Send a message, and look for the first turn in its request. Type `/undo` again, and send another message.
  - Type `/redo` without sending it, and see whether the list of commands offers it.
outcomes:
  until-next-message: Until you send a message. Then it is no longer offered.
  later-too: It is still offered after the next message.
  files-only: It brings back the file, and not the turn.
  never: It does not bring the file back.
limits: One turn is undone.
