title: Compaction in the background
subjects: [async_compaction]
statements:
  - since: "0.163.0"
    recorded: 2027-01-02
    text: >-
      With the `async_compaction` feature flag on, Codex starts to compact in the background at about two
      thirds of the window, and you can go on working. Once the summary is ready it replaces the earlier
      turns, and those made meanwhile are kept.
    advice: If Codex compacts earlier than this guide says, look for that flag in `codex features list`.
    conditions: >-
      The flag is off by default and marked as under development. It had no effect with a provider that
      cannot compact on its own side. Measured on one model, in 0.177.4.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [async_compaction]
        note: The program's list of features.
      - kind: source
        release: "0.163.0"
        terms: [async_compaction]
        note: The program's own text. 0.162.1, the release before it that we could get, lacks it.
      - kind: experiment
        name: async-compaction
        outcome: from 180K, in the background, later turns kept
      - kind: experiment
        name: auto-compact-share
        outcome: "90% of 272K on gpt-6.3-astra"
