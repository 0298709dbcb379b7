question: Does `/compact` wait when you type it during a foreground command?
agents: [claude-code]
protocol:
  - Ask the agent to run a slow command in the foreground, and then a second one.
  - While the first runs, type `/compact` and press Enter.
  - Let the command end. See whether the turn's last reply comes before the request for a summary.
outcomes:
  waits: Yes. The turn finishes first, and then the conversation is compacted.
  interrupts: No. The summary is asked for before the turn has ended.
