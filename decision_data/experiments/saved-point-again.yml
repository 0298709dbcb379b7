question: What happens when you save a point under a tag that exists?
agents: [gemini-cli]
protocol:
  - Send a message, and type `/resume save point`. Send another, and type the same again.
  - Press Enter on the selected answer. Send a third message, type `/resume resume point`, and see which messages the next request holds.
outcomes:
  asks, Yes selected, overwritten: It asks whether to overwrite it, with Yes selected. Enter replaces the earlier point.
