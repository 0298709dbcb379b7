title: What the model sees after compaction
subjects: [recent messages a compaction, preservedSegment]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      After compaction the model has the summary in place of older turns. The latest exchanges can be kept
      word for word.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: dropped
        note: It tests an early message, not the latest ones.
      - kind: source
        release: "2.1.358"
        terms: ["compact: kept tail holds"]
        note: >-
          The program logs the latest messages that it keeps. The docs no longer have the section that
          said so.
