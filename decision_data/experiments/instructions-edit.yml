question: When does an edit to `CLAUDE.md` reach a running session?
agents: [claude-code]
protocol:
  - Put a code word in the project's `CLAUDE.md` and another in the user's, and check that both are sent.
  - Change both words from outside the agent, and send a message. Look for the old and the new words, and see whether the request starts as the last did.
  - Change them again before a `/compact`, and before a `/clear`, and look each time.
outcomes:
  "message: old and new, same prefix; compact: new; clear: new": With the next message, as a note at the end. The old text stays at the start until `/compact` or `/clear`.
  "message: old, same prefix; compact: new; clear: new": Only after `/compact` or `/clear`.
