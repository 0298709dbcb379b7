question: Which of three short skills are sent again after compaction?
agents: [claude-code, copilot-cli]
protocol:
  - Put a different code word in each of three short skills. Have the model use them in order.
  - Do some unrelated work, type `/compact` and send a message. Look for the words in the request.
outcomes:
  kept 1, 2, 3: All three.
  kept 3: Only the one that was used last.
  kept none: None of them.
