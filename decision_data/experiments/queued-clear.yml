question: Does `/clear` wait when you type it during a foreground command?
agents: [claude-code]
protocol:
  - Start a conversation and give it a code word.
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type `/clear` and press Enter.
  - Let the command end, and have the model run a second one. See whether it gets that result before the screen is cleared.
  - Ask for the code word, to confirm that the clear ran.
outcomes:
  waits: Yes. The turn finishes first, and then the conversation is cleared.
  interrupts: No. The conversation is cleared before the model has ended its turn.
