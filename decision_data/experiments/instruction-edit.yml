question: Does Codex notice an edit to `AGENTS.md` in the middle of a conversation?
agents: [codex]
protocol:
  - Put a code word in `~/.codex/AGENTS.md` and another in the project's `AGENTS.md`, and send a message.
  - Change both words, send another message, and look for the new ones in the request.
  - As a control, type `/clear` and send a third. It must hold both.
outcomes:
  home: Only an edit to the file in `~/.codex`.
  home, project: Yes, to both files.
  neither: No.
