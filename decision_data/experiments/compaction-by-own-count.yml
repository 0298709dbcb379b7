question: At what share of the window does automatic compaction start, and does the environment variable move it?
agents: [copilot-cli]
protocol:
  - Check that `copilot help environment` does not list `COPILOT_BACKGROUND_COMPACTION_THRESHOLD`.
  - Give the model a window of 40,000 tokens.
  - On each turn, read `/context` and then have a command print about 1,400 tokens. Note the share at which a summary is first asked for.
  - Keep that request waiting, and check that another turn can be taken meanwhile.
  - Start again with `COPILOT_BACKGROUND_COMPACTION_THRESHOLD=0.6`, and do the same.
outcomes:
  default 80%, set 60%: At about 80% by default, and at about 60% with the variable.
  default 80%, set 80%: At about 80%. The variable has no effect.
limits: The share is the last reading, rounded up to a tenth. It runs with a custom provider, where Copilot CLI counts the tokens itself.
