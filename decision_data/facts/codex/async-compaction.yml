title: Compaction in the background
subjects: [async_compaction]
statements:
  - since: "0.163.0"
    recorded: 2027-01-02
    text: >-
      Codex has a feature flag named `async_compaction`. What it does, and who gets it, is unknown. `codex
      features list` shows whether it is on for you.
    advice: If compaction behaves otherwise than this guide says, check that flag.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [async_compaction]
        note: The program's list of features.
      - kind: source
        release: "0.163.0"
        terms: [async_compaction]
        note: The program's own text. 0.162.1, the release before it that we could get, lacks it.
