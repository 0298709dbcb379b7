question: What does Esc twice do with text in the input box?
agents: [claude-code]
protocol:
  - Send a message. Type some text without sending it, and press Esc twice.
  - Press Up.
outcomes:
  clears, up restores: It clears the text and opens no menu. Up brings the text back.
  opens-menu: It opens the rewind menu.
