question: Which ways to reopen a session leave you in an empty one?
agents: [copilot-cli]
protocol:
  - Hold one session, type `/clear`, hold another and close the terminal. After each step below, send a message and look for an earlier reply in the request.
  - Run `copilot --resume`, and pick the first session's row. Run `copilot --resume=ID` with its id.
  - Run `copilot --resume`, and press Enter on the first row, which is selected.
  - Run `copilot --session-id=ID` with an id that no session has, and then `copilot --resume=ID` with another.
outcomes:
  "empty: first row, unknown --session-id; unknown --resume fails": Enter on the list's first row does, and so does `--session-id` with an unknown id. The session's own row and its id bring it back. `--resume` with an unknown id says `No session, task, or name matched`.
limits: Two sessions are saved. All are local, in one folder, and undamaged.
