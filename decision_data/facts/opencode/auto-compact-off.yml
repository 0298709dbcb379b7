title: Turning automatic compaction off
subjects: [OPENCODE_DISABLE_AUTOCOMPACT]
statements:
  - seen: "1.18.21"
    recorded: 2027-01-02
    text: Set `compaction.auto` to `false` in `opencode.json` to turn automatic compaction off.
    evidence:
      - kind: docs
        url: https://opencode.ai/v1/docs/config#compaction
        terms: [Automatically compact, default]
