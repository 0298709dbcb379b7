question: After you go back with Esc in Codex, can you still resume the turns that you left?
agents: [codex]
protocol:
  - Send two messages, and note the session's id in `/status`.
  - Go back to before the second, and send another in its place.
  - Quit, run `codex resume` with that id, and see which messages the next request holds.
outcomes:
  kept: Yes. Going back made a copy, and the original has its turns.
  replaced: No. The session now has the new turn in their place.
