title: Compacting by hand
subjects: [/compact, /summarize]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/compact` puts a summary in the place of older turns, your own messages included.
    changes:
      - release: "1.18.15"
        text: Before 1.18.15, a second compaction could leave earlier tool results out of the summary.
        advice: Update before you compact a session again.
      - release: "1.18.17"
        text: Before 1.18.17, a recent turn that it kept could be incomplete.
        advice: Still save your notes first, since older turns are only summarised.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: dropped
      - kind: changelog
        release: "1.18.15"
        terms: [Repeated compaction, tool-call history]
      - kind: changelog
        release: "1.18.17"
        terms: [compaction, complete recent turns]
