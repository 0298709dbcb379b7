question: Which slash commands does Gemini CLI refuse during a turn?
agents: [gemini-cli]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, send `/clear`, `/compress`, `/rewind`, `/resume` and `/stats` with Enter, one at a time.
  - Each time, look for `Slash commands cannot be queued`, and for the figures of `/stats`.
outcomes:
  "refused: /clear, /compress, /rewind, /resume; /stats runs": The four that change the conversation. `/stats` runs at once.
