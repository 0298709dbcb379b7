title: The latest point for automatic compaction
subjects: [model_auto_compact_token_limit]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A `model_auto_compact_token_limit` above {value} of the context window has no effect: Codex still
      compacts at that share.
    value: 90%
    conditions: Measured on one model, gpt-6.3-astra.
    contradicts: >-
      Set a very high `model_auto_compact_token_limit` to delay automatic compaction or turn it off.
    evidence:
      - kind: experiment
        name: auto-compact-limit
        outcome: lower obeyed, higher capped
        note: A limit of 260,000 did not put compaction off past 90% of 272,000.
      - kind: experiment
        name: auto-compact-share
        outcome: "90% of 272K on gpt-6.3-astra"
