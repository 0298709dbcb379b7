question: Against what does `/context` measure the tokens in use?
agents: [claude-code]
protocol:
  - Start a model that has a 1M window with `--autocompact 300k`, and read the total that `/context` shows.
  - Do the same with `--autocompact 1m`.
outcomes:
  300k, 1m: The auto-compact window, also when it is smaller than the model's.
