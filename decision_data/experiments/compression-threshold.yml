question: Does `model.compressionThreshold` move the point at which Gemini CLI compresses?
agents: [gemini-cli]
protocol:
  - Start with no setting, and then with 0.2 and 0.7.
  - Each time, have the model report a share of the window just below and just above the threshold, and watch for a compression.
outcomes:
  "0.5, 0.2, 0.7": Yes, down and up. Without it, compression starts at half the window.
