title: How a compaction shows in the transcript
subjects: [compact_boundary, compactMetadata]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      A compaction leaves a `system` line with the subtype `compact_boundary` in the transcript. Its `compactMetadata`
      holds `trigger`, `preTokens` and `postTokens`.
    conditions: The format is internal and can change.
    evidence:
      - kind: experiment
        name: transcript-lines
        outcome: "input_tokens, cache_creation_input_tokens, cache_read_input_tokens; trigger, preTokens, postTokens"
