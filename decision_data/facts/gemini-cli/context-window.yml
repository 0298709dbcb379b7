title: The size of the context window
subjects: [token limits, token limit, context window]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: Gemini CLI takes the context window of Gemini models to be {value} tokens.
    value: 1048576
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [DEFAULT_TOKEN_LIMIT, tokenLimit]
        note: The default limit is set to 1,048,576.
