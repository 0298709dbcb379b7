question: Can the model still read a background command's output after compaction?
agents: [codex]
protocol:
  - Have the agent start a long command in the background, and note the id that the model is given for it.
  - Do some unrelated work, type `/compact` and send a message. Look for the id in the request.
  - Let the command end, and have the model ask for its output with that id.
outcomes:
  id sent, output read: Yes. The next request lists its id as running, though not the command, and the id still gives the output.
  id sent, output lost: No. The id is sent, but no longer gives the output.
  id lost: Only if the summary has the id.
limits: Our summary is a fixed word. A real summary may say what the command is.
