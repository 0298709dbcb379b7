question: Can a script continue a session by its id?
agents: [claude-code, gemini-cli, copilot-cli, opencode]
protocol:
  - Run the agent twice without a terminal, each time with a code word and with its output as JSON. Check that the second run does not have the first word.
  - Take the session's id from the first output.
  - Run it a third time with that id, and look for both words in the request.
outcomes:
  first: Yes. The output names the id, and the third run has that session's history and no other's.
  empty: No. The third run has no history.
  no id: The output does not name the id.
