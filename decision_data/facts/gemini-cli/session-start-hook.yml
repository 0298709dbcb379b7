title: Adding context after a clear
subjects: [SessionStart]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      A `SessionStart` hook runs at start-up, on resume and after `/clear`, but not after compression.
    conditions: >-
      In our runs its `additionalContext` reached the model only at start-up, and not after `/clear` or
      `gemini --resume`.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/hooks/reference#sessionstart
        terms: [Fires, startup, resuming, /clear]
      - kind: source
        release: "0.72.0"
        terms: [clearCommand, fireSessionStartEvent]
      - kind: experiment
        name: session-start-moments
        outcome: "start: sent; compress: no run; clear: dropped; resume: dropped"
