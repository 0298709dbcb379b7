question: When does the footer show how much of the context window is used?
agents: [gemini-cli]
protocol:
  - For two turns, have the model report 315,000 tokens, which is 30% of the window, and read the footer.
  - Do the same with `ui.footer.hideContextPercentage` set to `false`, and with `context-used` in `ui.footer.items`.
  - Do the same with the first setting and a list of items that lacks `context-used`.
outcomes:
  setting, item: Not by default. The setting or the item shows it, and a list without the item overrules the setting.
limits: With our scripted model the figure appears one turn late.
