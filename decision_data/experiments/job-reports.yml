question: Where do a background command and a subagent report, after `/branch` and after `/clear`?
agents: [claude-code]
protocol:
  - Have the agent start a long command in the background, and a subagent that runs another.
  - Type `/branch`, and send a message. Let both commands end, and look for their notices in the requests.
  - Go back to the original with `/resume`, send a message and look again.
  - Do the same in a new session with `/clear`.
outcomes:
  "/branch: both, in the new only; /clear: both, in the new only": Both run on. Each reports to the copy or the new conversation, and the one that you left gets nothing.
