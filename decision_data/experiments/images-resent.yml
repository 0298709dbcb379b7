question: Is an image sent again with later requests, and does compaction drop it?
agents: [claude-code, codex, gemini-cli, opencode]
protocol:
  - Have the model open a PNG file with its own tool, and check that the next request holds the image.
  - Hold three more turns, and look for the image in the last request.
  - Compact, send a message, and look again.
outcomes:
  sent again, dropped: It is sent again three turns later. After a compaction it is gone.
  sent again, kept: It is sent again three turns later, and also after a compaction.
  sent once, dropped: It is gone three turns later, without a compaction.
limits: There is one small image, which the model opens itself. An image that you paste is not tried. Copilot CLI is left out, because it sent no image to our provider.
