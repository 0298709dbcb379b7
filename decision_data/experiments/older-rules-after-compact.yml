question: Are the rules of a folder that was used long ago sent again after compaction?
agents: [claude-code]
protocol:
  - "Put a code word in `api/CLAUDE.md`, and another in a rule with `paths: ['web/**']`. Have the agent read a file in each folder, which loads both."
  - Have it read eight newer files elsewhere. Type `/compact`, send a message and look for the words in the request.
  - For a word that is missing, have the agent read another file in that folder, and look again.
outcomes:
  "nested: on next read; path rule: on next read": Not at once. Each comes back when a file that it covers is read.
  "nested: sent; path rule: sent": Yes. The next request holds both.
