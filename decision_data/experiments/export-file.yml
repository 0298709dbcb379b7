question: What does `/export FILE` write, and what if the file exists?
agents: [claude-code]
protocol:
  - Send a message and type `/export chat.txt`. Read the file.
  - Send another message and type the same line again. Read the file again.
outcomes:
  plain text, not overwritten: The messages and replies as plain text. A file that exists is left as it is.
  plain text, overwritten: The messages and replies as plain text. A file that exists is replaced.
