title: A hook after compaction
subjects: [PostCompact]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A `PostCompact` hook runs once compaction is done. Plain text that it prints does not reach the
      model.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#postcompact
        terms: [PostCompact, runs after]
        note: An undated copy from summer 2026.
      - kind: experiment
        name: compaction-hooks
        outcome: "manual: before, after, stopped; auto: before, after, stopped; text dropped"
