title: Writing the summary ahead of time
subjects: [precomputeCompactionEnabled, precompute]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      Claude Code writes the summary for an automatic compaction in the background, before it is needed.
      `"precomputeCompactionEnabled": false` in `settings.json` turns that off.
    conditions: >-
      On an Enterprise plan it is off by default. We read this in the program and have not tried it.
    evidence:
      - kind: source
        release: "2.1.358"
        terms: [precomputeCompactionEnabled, Precompute the compaction summary in the background]
        note: The program's description of the setting.
