question: How long may the text of a `SessionStart` hook be in Codex?
agents: [codex]
protocol:
  - Install three hooks that each print a text with a code word at its start and another in its middle.
  - Make the first 9,000 characters long, and the other two 11,000. Codex counts four characters as a token.
  - Give the third an `additionalContextLimit` of 5000. Trust the hooks, send a message, and look for the words.
outcomes:
  "under: whole, over: shortened, raised: whole": About 2,500 tokens, unless the hook sets a higher limit.
