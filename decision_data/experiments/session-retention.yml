question: Which saved sessions does Gemini CLI delete when it starts?
agents: [gemini-cli]
protocol:
  - Hold a session, and make two copies of its file that are dated 29 and 31 days ago.
  - Start the agent with `general.sessionRetention.maxAge` set to `60d`, and see which copies are left.
  - Start it without that setting, and look again.
  - As a control, a copy that is 400 days old must be deleted both times.
outcomes:
  "60d: none deleted; default: 31 deleted": By default, the one that is 31 days old, and not the one of 29 days. A longer `maxAge` keeps both.
