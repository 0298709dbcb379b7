title: Automatic compaction with a 200K window
subjects: [CLAUDE_CODE_DISABLE_1M_CONTEXT]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Sonnet 4.6 and Opus 4.6 without extended context have a 200K window, so expect automatic compaction
      near {value} tokens.
    value: 167000
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#default-auto-compact-thresholds
        terms: [Sonnet 4.6, Opus 4.6, 200K boundary]
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        not_run: No run compacted on Sonnet 4.6 or Opus 4.6. The figure is worked out.
        note: >-
          `/context` showed a 33K buffer inside the window. 200,000 less that buffer is 167,000.
