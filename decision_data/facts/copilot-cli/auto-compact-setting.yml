title: Changing when it compacts
subjects: [COPILOT_BACKGROUND_COMPACTION_THRESHOLD, compaction threshold]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      The environment variable `COPILOT_BACKGROUND_COMPACTION_THRESHOLD` sets the share of the window at
      which compaction starts, as in `0.6`.
    conditions: >-
      `copilot help environment` does not list it.
    evidence:
      - kind: experiment
        name: compaction-by-own-count
        outcome: default 80%, set 60%
