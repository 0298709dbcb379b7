question: Does Ctrl+Q hold a message until the turn has ended?
agents: [copilot-cli]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type a question and press Ctrl+Q.
  - Let the command end, and see when the question is answered.
outcomes:
  running-turn: No. The message joins the running turn, along with the command's result.
  next-turn: Yes. The message gets a turn of its own afterwards.
limits: The message is typed during a tool call.
