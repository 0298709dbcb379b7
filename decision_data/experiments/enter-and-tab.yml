question: During a turn, when does the model get a message sent with Enter, and one sent with Tab?
agents: [codex, gemini-cli]
protocol:
  - Ask the agent to run a slow command in the foreground, such as `ping -c 30 localhost`.
  - While it runs, type a message and press Enter. Let the command end, and see whether the message is sent before the turn's last reply.
  - Do the same with Tab.
  - Do it with Tab once more, while the model is still answering and no command runs.
outcomes:
  "Enter: running turn; Tab: next turn; Tab without a command: next turn": Enter sends it into the running turn. Tab holds it until the turn has ended.
  "Enter: next turn; Tab: not sent; Tab without a command: next turn": Both hold it until the turn has ended. But while a shell command runs, Tab leaves it unsent in the input box.
limits: Gemini CLI runs with its default settings, so model steering is off.
