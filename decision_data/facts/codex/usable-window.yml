title: Why the window looks smaller than listed
subjects: [effective_context_window_percent, model_context_window]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Codex reports {value} of the model's window as usable, so a window of 272,000 tokens appears as
      258,400.
    value: 95%
    conditions: Measured on one model, gpt-6.3-astra.
    evidence:
      - kind: run
        release: "0.177.4"
        date: 2027-01-02
        note: >-
          The transcript gave `model_context_window` as 258,400 for a model listed at 272,000. That is 95%
          of it.
