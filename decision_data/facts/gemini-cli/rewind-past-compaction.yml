title: Rewinding to before a compaction
subjects: [/rewind, rewind]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `/rewind` cannot go back to a message that a compression has summarised. Its text can still be read in
      the session's file.
    contradicts: "`/rewind` works across a compression."
    advice: Run `/resume save <tag>` before you compress if you may want the full history back.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [compression points, stored session data]
        note: The docs say the opposite of what the program does.
      - kind: source
        release: "0.72.0"
        terms: [tryCompressChat, updateMessagesFromHistory]
        note: After a compression, messages that are no longer in the history are marked as removed.
      - kind: experiment
        name: rewind-past-compression
        outcome: only-in-the-file
