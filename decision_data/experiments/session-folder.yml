question: Where does Copilot CLI keep a session?
agents: [copilot-cli]
protocol:
  - Send a message, and close the terminal. Look for the message and its reply in `~/.copilot/session-state/ID/events.jsonl`.
  - Do the same with `COPILOT_HOME` set to another folder, and look there.
outcomes:
  events.jsonl, moved by COPILOT_HOME: In `events.jsonl`, as plain text, in a folder named after its id. `COPILOT_HOME` takes the place of `~/.copilot`.
limits: Other files can hold parts of a session too, such as the history of what you typed.
