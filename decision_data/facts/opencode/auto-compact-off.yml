title: Turning automatic compaction off
subjects: [OPENCODE_DISABLE_AUTOCOMPACT]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: Set `compaction.auto` to `false` in `opencode.json` to turn automatic compaction off.
    evidence:
      - kind: experiment
        name: compaction-off
        outcome: "off"
