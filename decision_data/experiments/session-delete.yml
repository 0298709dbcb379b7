question: Which files hold what you type, and which still do once the session is deleted?
agents: [copilot-cli, opencode]
protocol:
  - Hold one conversation. Type a code word in a second, and search the home folder for it.
  - Delete the second, with `/session delete` in Copilot CLI and `opencode session delete` in OpenCode. Check that it is gone and that the first stays.
  - Search the home folder again.
outcomes:
  .copilot/command-history-state.json, .copilot/session-state, .copilot/session-store.db; deleted, left in command-history-state.json: Three places under `~/.copilot` hold it. The session is deleted with no question asked, but the history of prompts keeps the word.
  .local/share/opencode/opencode.db, .local/state/opencode/prompt-history.jsonl; deleted, left in prompt-history.jsonl: The database and the history of prompts hold it. The session is deleted with no question asked, but the history of prompts keeps the word.
limits: The second search leaves out databases, which can keep traces of a deleted row for a time.
