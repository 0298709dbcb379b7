question: Can `/rewind` go back to a message that a compression has summarised?
agents: [gemini-cli]
protocol:
  - Send a message and a few more turns. Type `/rewind`, see that the message is listed, and close the list.
  - Type `/compress`, and check that the message has left the next request.
  - Type `/rewind` again, and look for the message from the top of the list to its end.
  - Look for it in the session's file, under `~/.gemini/tmp`.
outcomes:
  only-in-the-file: No. The list has the summary and the turns that were kept. The message can still be read in the session's file.
  gone: No, and the session's file does not have the message either.
  listed: The message is still in the list.
