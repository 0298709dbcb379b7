question: After `/resume` into a conversation with no checkpoints, can `/rewind` change a file that only the previous conversation edited?
agents: [claude-code]
protocol:
  - Hold a conversation with `CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING=1`, so that it has no checkpoints.
  - Start again without that variable, and have the agent create a file.
  - Go to the first conversation with `/resume`, and have the agent create another file there.
  - Change the first file yourself. Rewind the last turn with code, and read that file.
outcomes:
  left-alone: No. Your edit stays.
  overwritten: Yes. Your edit is lost.
