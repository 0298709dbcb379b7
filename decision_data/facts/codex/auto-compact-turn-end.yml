title: Compacting when a turn ends
subjects: [model_post_turn_compact_threshold_percent]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Set `model_post_turn_compact_threshold_percent` in `config.toml` to have Codex compact at the end of
      a turn once that share of the usable window is in use. It is off by default.
    conditions: We have not tried it. The usual limit can still start a compaction in the middle of a turn.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [model_post_turn_compact_threshold_percent]
        note: >-
          The setting is in the program. Its meaning is from an undated excerpt of the configuration
          reference.
