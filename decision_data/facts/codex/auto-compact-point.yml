title: When automatic compaction starts
subjects: [auto-compact, auto-compaction, automatic compaction, auto_compact_token_limit]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Codex compacts by itself at {value} of the model's context window, which is near 245,000 tokens
      in a window of 272,000.
    value: 90%
    conditions: Measured on one model, gpt-6.3-astra.
    evidence:
      - kind: experiment
        name: auto-compact-point
        outcome: 245K
      - kind: experiment
        name: auto-compact-share
        outcome: "90% of 272K on gpt-6.3-astra"
