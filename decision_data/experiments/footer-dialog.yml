question: Can the `/footer` dialog turn on the share of the context window that is used?
agents: [gemini-cli]
protocol:
  - For two turns, have the model report 315,000 tokens, which is 30% of the window. The footer must not show it.
  - Type `/footer`, tick `context-used`, close the dialog, and read the footer.
outcomes:
  shown: Yes.
  hidden: No.
