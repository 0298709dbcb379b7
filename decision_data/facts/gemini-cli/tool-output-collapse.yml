title: Old tool output shrinks without compaction
subjects: [tool output masking, tool output sizes, tool outputs]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Once the history passes {value}, Gemini CLI cuts most older tool output down to a short preview,
      without waiting for compression.
    value: 256 KiB
    conditions: >-
      Read in the code and not measured. The last three rounds of tool calls and some file reads are spared.
    advice: Have results that you will need later written to a file.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [COLLAPSE_HISTORY_BYTE_THRESHOLD, collapseOlderFunctionResponses]
        note: The threshold is set to 256 KiB.
