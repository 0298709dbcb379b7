question: Where does `claude --resume` look for a session's id?
agents: [claude-code]
protocol:
  - Run `claude -p` with a message, and move its transcript to the folder of another project.
  - Resume it by its id.
  - Put a copy in a third project's folder, and try again. Then delete both, and try once more.
outcomes:
  "1 elsewhere: opens; 2 elsewhere: not found; 0 elsewhere: not found": It finds one transcript in another project. With two of them, or none, it says `No conversation found with session ID`.
