question: Do a background command and a subagent survive compaction, and is the model told of them?
agents: [claude-code]
protocol:
  - Have the agent start a long command in the background, and a background subagent that runs another.
  - Do some unrelated work, type `/compact` and send a message. Look in the request for the command and for the subagent's name.
  - Look for both processes. Let the subagent's command end, and check that the subagent goes on.
outcomes:
  "command: runs on, named; subagent: runs on, named": Yes. Both keep running, and the first request after the compaction names both.
