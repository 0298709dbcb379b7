title: The window assumed for an unknown model
subjects: [CLAUDE_CODE_MAX_CONTEXT_TOKENS, CLAUDE_CODE_DISABLE_1M_CONTEXT, context window assumed]
statements:
  - seen: "2.1.316"
    recorded: 2027-01-02
    text: Claude Code assumed a window of {value} tokens for a model ID that it did not know.
    value: 200000
    evidence:
      - kind: changelog
        release: "2.1.316"
        terms: [recognized, 200K context window]
  - since: "2.1.323"
    recorded: 2027-01-02
    text: Claude Code assumes a window of {value} tokens for a model ID that it does not know.
    value: 1000000
    advice: >-
      If your model has less room, set `/autocompact` below its limit, or set `CLAUDE_CODE_DISABLE_1M_CONTEXT=1`
      for 200K.
    evidence:
      - kind: changelog
        release: "2.1.323"
        terms: [doesn't recognize, 200K to 1M]
