question: What do Fork and Revert do to a message that you pick in `/timeline`?
agents: [opencode]
protocol:
  - In a Git project, ask the agent to create a file, and another in the next turn. Type `/timeline`, pick the first of those messages and choose Fork.
  - Send a message, and look for both turns in the request and for both files on disk.
  - Go back to the original with `/resume`, type `/fork` and choose Full session.
  - In that copy, pick the same message in `/timeline`, choose Revert, and look again.
  - Go back to the original, and see whether it still has both turns.
outcomes:
  "Fork: turns; Revert: turns, files; original whole": Fork drops the turns and leaves the files. Revert takes back both. The original conversation keeps its turns.
limits: The files are new, and Git does not ignore them.
