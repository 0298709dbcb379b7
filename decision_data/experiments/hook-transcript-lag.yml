question: When a hook runs, does the transcript already hold all of the current turn?
agents: [claude-code]
protocol:
  - Install `PreToolUse` and `Stop` hooks that save a copy of the file at `transcript_path`.
  - Hold five turns with a tool call each. Look in the copies for that turn's call and for its reply.
  - As a control, the file must hold them all in the end.
outcomes:
  lags: Not always. At least one copy lacks the call or the reply that the hook ran for.
  complete: Yes, in all ten copies.
