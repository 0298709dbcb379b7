question: Does `/compact` work as the prompt of `claude -p`?
agents: [claude-code]
protocol:
  - Hold a conversation of several turns with `claude -p`, and check that a further turn still holds its first message.
  - Resume it with `/compact` as the prompt.
  - Resume it with a message, and see whether the request holds a summary in place of the first message.
outcomes:
  compacts: Yes. The next run sends the summary, and not the first message.
  does not compact: No. The next run still sends the first message, or no summary.
