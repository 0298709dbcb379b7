question: Does the compact command take a focus?
agents: [claude-code, codex, gemini-cli, copilot-cli, opencode]
protocol:
  - Hold a conversation of a few turns.
  - Type `/compact keep FOCUS-TEXT`, or `/compress keep FOCUS-TEXT` in Gemini CLI.
  - See whether the agent compacts, and which request holds the text. By hand, see whether the summary follows it.
outcomes:
  used: Yes. The text goes into the request for the summary.
  ignored: No. It compacts without the text, and does not say so.
  ignored-with-a-notice: No. It compacts without the text, and prints more than its usual line.
  sent-as-message: No. The whole line goes to the model as an ordinary message, and nothing is compacted.
limits: It shows that the text is sent, not how well a real model follows it.
