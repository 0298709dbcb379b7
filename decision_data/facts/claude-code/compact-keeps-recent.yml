title: What the model sees after compaction
subjects: [recent messages a compaction, preservedSegment]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      After compaction the model has the summary in place of older turns. Its own last reply is kept word
      for word, but your last message is not.
    conditions: Seen after a short last turn, with a compaction by hand and an automatic one.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: dropped
      - kind: experiment
        name: last-turn-after-compact
        outcome: "by hand: reply; automatic: reply"
      - kind: source
        release: "2.1.358"
        terms: ["compact: kept tail holds"]
        note: >-
          The program logs the latest messages that it keeps. The docs no longer have the section that
          said so.
