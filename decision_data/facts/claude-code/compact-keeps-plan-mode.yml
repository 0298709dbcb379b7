title: Plan mode after compaction
subjects: [plan mode being lost, compaction in plan mode]
statements:
  - since: "2.1.47"
    recorded: 2027-01-02
    text: A session in plan mode stays in plan mode after compaction.
    advice: You need not turn plan mode on again after a compaction.
    evidence:
      - kind: changelog
        release: "2.1.47"
        terms: [plan mode being lost, context compaction]
