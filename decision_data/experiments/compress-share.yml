question: How much of the history does `/compress` keep word for word, and how many requests does it make?
agents: [gemini-cli]
protocol:
  - Hold ten short turns, and then ten that each read a different file of the same length.
  - Type `/compress`, and count the requests that hold the first file. Check that any after the first asks for a check of the summary.
  - Send a message, and count the files that are still in the request.
outcomes:
  2 requests, newest 3 of 10 kept: Two requests over the older history. The newest three of the ten long turns are kept, so the share is one of size.
  2 requests, newest 2 of 10 kept: Two requests over the older history. The newest two of the ten long turns are kept.
limits: The cut falls between turns, so ten turns measure the share to the nearest tenth.
