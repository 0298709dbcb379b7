question: After which kind of turn does `/rewind` offer to restore code?
agents: [claude-code]
protocol:
  - Have the agent create a file with its editing tool. Open `/rewind`, choose that message and read the choices.
  - Do the same after a turn that creates a file with a shell command, and after one that only talks.
outcomes:
  tool edit: Only when the editing tool changed a file after the chosen message.
