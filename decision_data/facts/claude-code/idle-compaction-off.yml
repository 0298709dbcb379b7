title: Turning idle compaction off
subjects: [idleCompaction, CLAUDE_CODE_IDLE_COMPACT_MIN_TOKENS]
statements:
  - seen: "2.1.302"
    recorded: 2027-01-02
    text: >-
      `"idleCompaction": false` in `settings.json`, or the Idle compaction row in `/config`, turns idle
      compaction off. `CLAUDE_CODE_IDLE_COMPACT_MIN_TOKENS` changes the size from which it runs.
    changes:
      - release: "2.1.349"
        text: >-
          Before 2.1.349, a summary could still replace the conversation on your return after you had
          turned it off.
        advice: Update if you have turned idle compaction off.
    evidence:
      - kind: changelog
        release: "2.1.299"
        terms: [idleCompaction, CLAUDE_CODE_IDLE_COMPACT_MIN_TOKENS]
      - kind: changelog
        release: "2.1.302"
        terms: [Idle compaction, /config]
      - kind: changelog
        release: "2.1.349"
        terms: [turned idle compaction off]
