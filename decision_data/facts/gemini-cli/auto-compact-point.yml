title: When automatic compaction starts
subjects: [compressionThreshold, compression threshold]
statements:
  - seen: "0.10.0"
    recorded: 2027-01-02
    text: Gemini CLI compressed by itself once {value} of the context window was in use.
    value: 70%
    evidence:
      - kind: source
        release: "0.10.0"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.10.0/packages/core/src/core/client.ts
        terms: [COMPRESSION_TOKEN_THRESHOLD]
  - since: "0.11.3"
    recorded: 2027-01-02
    text: Gemini CLI compressed by itself once {value} of the context window was in use.
    value: 20%
    advice: Expect compression much earlier, or raise the threshold in the settings.
    evidence:
      - kind: source
        release: "0.11.3"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.11.3/packages/core/src/services/chatCompressionService.ts
        terms: [COMPRESSION_TOKEN_THRESHOLD]
  - since: "0.17.0"
    recorded: 2027-01-02
    text: >-
      Gemini CLI compresses by itself once {value} of the context window is in use, which is 524,288 tokens
      in the usual window.
    value: 50%
    conditions: This is the default of `model.compressionThreshold`.
    advice: >-
      If you raised the threshold to escape early compression, check whether you still need the setting.
    contradicts: Gemini CLI compresses only when the context window is nearly full.
    evidence:
      - kind: experiment
        name: auto-compact-point
        outcome: 525K
      - kind: experiment
        name: compression-threshold
        outcome: "0.5, 0.2, 0.7"
        note: It finds the default point within one token of 524,288.
      - kind: docs
        url: https://geminicli.com/docs/cli/settings#model
        terms: [model.compressionThreshold, '0.5']
      - kind: source
        release: "0.17.0"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.17.0/packages/core/src/services/chatCompressionService.ts
        terms: [COMPRESSION_TOKEN_THRESHOLD]
