title: Token counts in the transcript
subjects: [cache_read_input_tokens, cache_creation_input_tokens, transcript format]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      In a transcript, each assistant line has a `usage` object with `input_tokens`, `cache_creation_input_tokens`
      and `cache_read_input_tokens`.
    conditions: The format is internal and can change.
    evidence:
      - kind: experiment
        name: transcript-lines
        outcome: input_tokens, cache_creation_input_tokens, cache_read_input_tokens; trigger, preTokens, postTokens
