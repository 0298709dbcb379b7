title: Reading the context size from a transcript
subjects: [ChatRecordingService, chat recording]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      In a `session-*.jsonl` transcript, the context size is `tokens.input` on the last `gemini` message.
    conditions: We read this in the code and have not tried it.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [recordMessageTokens, promptTokenCount]
