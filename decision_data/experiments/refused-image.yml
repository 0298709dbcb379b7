question: Does a conversation go on after the service has refused an image in it?
agents: [claude-code]
protocol:
  - Have the agent read an image. Answer every request that holds it with the error `Could not process image`.
  - See whether the turn goes on by itself, and whether the next message is sent with a line of text in place of the image.
outcomes:
  retries without it: Yes. The agent leaves the image out and tries again by itself.
  next message works: Yes, from the next message on. The image is left out of it.
  stuck: No. The image is sent again with the next message.
