question: When does the model get a message that is sent with Enter while a command runs?
agents: [copilot-cli, opencode]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type a question and press Enter.
  - Let the command end, and see when the question is answered.
outcomes:
  at-once: At once, while the command runs on.
  running-turn: With the command's result, in the running turn.
  next-turn: In a turn of its own afterwards.
limits: The command runs for ten seconds after the message is sent.
