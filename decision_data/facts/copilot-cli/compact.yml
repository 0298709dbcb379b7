title: Compacting by hand
subjects: [/compact]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: "`/compact` puts a summary in the place of the model's earlier replies."
    changes:
      - release: "1.0.92"
        text: Before 1.0.92, compacting a request that was over the limit could lose your latest prompt.
        advice: On an older release, send your last prompt again after such a compaction.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: user-messages-only
      - kind: changelog
        release: "1.0.92"
        terms: [Compaction keeps your latest prompt]
