title: What the automatic compaction limit counts
subjects: [model_auto_compact_token_limit_scope]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      By default the automatic limit counts the whole context. With `model_auto_compact_token_limit_scope
      = "body_after_prefix"` it counts only what was added after the part carried over from the last
      compaction.
    conditions: We have not tried it.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [AutoCompactTokenLimitScope, body_after_prefix]
        note: >-
          The values are in the program. Their meaning is from an undated excerpt of the configuration
          reference.
