title: Models with a larger default window
subjects: [context_window]
statements:
  - since: "0.165.0"
    recorded: 2027-01-02
    text: Some built-in models have a default window of {value} tokens, which is more than the others.
    value: 500000
    conditions: The server can send your account a different list.
    advice: >-
      Run `codex debug models` to see the window of your model. Do not count on automatic compaction to
      keep a session small.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [context_window, 500000]
        note: The model list built into the program.
      - kind: source
        release: "0.165.0"
        terms: [context_window, 500000]
        note: The program's own text. 0.164.0, the release before it that we could get, lacks it.
