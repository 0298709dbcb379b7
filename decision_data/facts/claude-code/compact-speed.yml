title: How long compaction takes
subjects: [compaction speed]
statements:
  - since: "2.1.341"
    recorded: 2027-01-02
    text: Compaction is quicker, because the model no longer drafts the summary before writing it.
    changes:
      - release: "2.1.330"
        text: Before 2.1.330, a very long conversation could also freeze for minutes afterwards.
        advice: Update. On an older release, wait out the freeze and do not close the terminal.
    advice: Upgrade if compaction is slow. Nothing else changes for you.
    evidence:
      - kind: changelog
        release: "2.1.341"
        terms: [compaction speed, without a draft]
      - kind: changelog
        release: "2.1.330"
        terms: [freezing, after compacting]
