promises:
  undo:
    - kept: [messages]
