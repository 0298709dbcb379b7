question: Which queued message do Shift+Left and Alt+Up take back in Codex?
agents: [codex]
protocol:
  - Ask the agent to run a slow command. While it runs, queue three messages with Tab.
  - Press Shift+Left, read the prompt and delete its text. Do the same with Alt+Up.
  - Let the command end, and see which messages are sent.
outcomes:
  "Shift+Left: third; Alt+Up: second; sent: first": Each takes the latest. One that you then delete is not sent.
limits: The keys are sent as xterm spells them. Another terminal may keep one for itself.
