title: Turning automatic compaction off
subjects: ["disable auto-compaction"]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: We found no setting that turns automatic compaction off, and users have asked for one.
    evidence:
      - kind: changelog
        release: "0.143.0"
        terms: [Remove auto-compaction opt-out]
      - kind: source
        release: "0.177.4"
        note: The program's list of features has no such switch.
      - kind: report
        url: https://github.com/openai/codex/issues/9419
        terms: ["still auto-compacts"]
        note: Open, with comments up to 2026-06-16. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/openai/codex/issues/11716
        terms: [fully disable automatic context compaction]
        note: A request for such a setting. Read in an excerpt of the thread.
