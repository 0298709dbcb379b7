question: Can a session be found by the name that `/rename` gave it?
agents: [copilot-cli, opencode]
protocol:
  - Hold two conversations. In the second, type `/rename` with a name that no message holds.
  - Quit, start the program again, and hold a third.
  - Type `/resume`, pick that name, and send a message.
outcomes:
  reopens: Yes. The list shows the name, and picking it brings the conversation back.
  not-listed: No. The list has no session of that name.
  other: No. Picking the name does not bring that conversation back.
