title: Tool output in compaction
subjects: [chat compression, tool output truncation]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Compression keeps the newest {value} tokens of tool output whole and shortens long output beyond
      that.
    value: 50000
    conditions: Read in the code and not measured.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [COMPRESSION_FUNCTION_RESPONSE_TOKEN_BUDGET, truncateHistoryToBudget]
        note: The budget is set to 50,000.
