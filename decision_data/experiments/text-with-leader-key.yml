question: Does Ctrl+X and then Enter hold a message until the turn ends?
agents: [opencode]
protocol:
  - Have the agent run a long command. Meanwhile type a message, and press Ctrl+X and then Enter.
  - Let the command end, and see whether the request with its result holds the message.
outcomes:
  next-turn: Yes. The message is sent only after the model has replied to the result.
  running-turn: No. It is sent with the command's result, as after Enter alone.
  not-sent: No. The text stays in the input box.
limits: The keys are the default ones.
