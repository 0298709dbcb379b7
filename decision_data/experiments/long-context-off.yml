question: What window does a session get with `CLAUDE_CODE_DISABLE_1M_CONTEXT=1`?
agents: [claude-code]
protocol:
  - Start the default model, which has a 1M window, with a status line that prints the size of the window.
  - Have a reply report 190,000 tokens, and see whether the agent compacts.
  - Do both again with the variable set.
outcomes:
  1000000, goes on; then 200000, compacts: 200K tokens in place of 1M, and it compacts before that is full.
