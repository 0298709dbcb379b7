title: What `used_percentage` is a share of
subjects: [used_percentage, remaining_percentage]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: In the status line, `used_percentage` was a share of the full window of the model.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/statusline#context-window-fields
        terms: [used_percentage, input tokens only]
      - kind: changelog
        release: "2.1.336"
        terms: [used_percentage, for the full window]
  - since: "2.1.336"
    recorded: 2027-01-02
    text: >-
      In the status line, `used_percentage` is a share of the auto-compact window, not of the full window
      of the model.
    advice: >-
      Revisit any threshold in your status line script. For a share of the full window, divide `total_input_tokens`
      by `context_window_size`.
    contradicts: Multiply `used_percentage` by the window of the model to get the size of the context.
    evidence:
      - kind: changelog
        release: "2.1.336"
        terms: [used_percentage, auto-compact window, context_window_size]
