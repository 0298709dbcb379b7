question: Does `model.compressionThreshold` move the point at which Gemini CLI compresses?
agents: [gemini-cli]
protocol:
  - Start with no setting, and then with 0.2 and 0.7. Before each restart, check that the edit has had no effect yet.
  - Each time, have the model report one token less and one more than that share of 1,048,576, and watch for a compression.
outcomes:
  "0.5, 0.2, 0.7": Yes, down and up. Without it, compression starts at half the window.
