title: Setting the automatic compaction point
subjects: [model_auto_compact_token_limit]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      `model_auto_compact_token_limit` in `config.toml` sets the number of tokens at which Codex compacts
      by itself.
    conditions: It can only bring compaction forward.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/config-file/config-reference
        terms: [Token threshold, history compaction, model defaults]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: experiment
        name: auto-compact-limit
        outcome: lower obeyed, higher capped
