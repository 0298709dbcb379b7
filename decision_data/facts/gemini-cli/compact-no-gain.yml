title: When compression does not shrink the history
subjects: [not beneficial]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      When the summary would be bigger than what it replaces, Gemini CLI keeps the history and says
      `Compression was not beneficial for this history size` or `Chat history compression did not reduce
      size`.
    conditions: We read this in the code and have not tried it.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [COMPRESSION_FAILED_INFLATED_TOKEN_COUNT]
        note: The program's own messages.
