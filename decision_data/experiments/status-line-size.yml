question: What does the status line get as `total_input_tokens`?
agents: [claude-code]
protocol:
  - Install a status line that prints `context_window.total_input_tokens`, and read it before the first message.
  - Have the model report 54,000 tokens of input, nearly all read from the cache, and then 87,000.
outcomes:
  0, 54000, 87000: It is 0 at first, and then the input of the latest reply, with what was read from the cache. It is no running total.
limits: The scripted model reports no tokens written to the cache.
