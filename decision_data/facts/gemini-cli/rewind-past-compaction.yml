title: Rewinding to before a compaction
subjects: [/rewind, rewind]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: The docs say that rewind can go back to a message from before a compression.
    conditions: >-
      We have not tried it. The code appears to remove the summarised messages from the saved session, so
      it may not work.
    advice: Run `/resume save <tag>` before you compress if you may want the full history back.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [compression points, stored session data]
      - kind: source
        release: "0.72.0"
        terms: [tryCompressChat, updateMessagesFromHistory]
        note: After a compression, messages that are no longer in the history are marked as removed.
