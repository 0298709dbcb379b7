question: Which instruction files does `/clear` read afresh?
agents: [claude-code]
protocol:
  - Put a code word in `CLAUDE.md`, in the project's auto memory and in a rule without a path scope. Send a message.
  - Change the three words, and type `/clear`.
  - Send a message, and list the files of which the request holds the new word and not the old.
outcomes:
  CLAUDE.md, auto memory, rule: All three.
