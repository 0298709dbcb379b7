question: Is the last turn before a compaction kept word for word?
agents: [claude-code]
protocol:
  - Hold a conversation, type `/compact` and send a message. Look in the request for your last message before it, and for the reply to that.
  - Do the same with an automatic compaction.
outcomes:
  "by hand: reply; automatic: reply": The model's last reply is. Your last message is not.
limits: The last turn is short, and calls no tool.
