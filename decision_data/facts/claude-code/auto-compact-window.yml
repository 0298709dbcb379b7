title: The default auto-compact window
subjects: [auto-compact window, 400K]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: On the current models with a 1M window, the default auto-compact window is {value} tokens.
    value: 400000
    conditions: >-
      Seen with telemetry off. Your account may still have the old window. `/autocompact` with no argument shows yours, and so does the Auto-compact
      window row in `/config`.
    evidence:
      - kind: changelog
        release: "2.1.334"
        terms: [near 400K, 1M models]
        note: It speaks of most models, and of a staged rollout.
      - kind: changelog
        release: "2.1.334"
        terms: [Auto-compact window row, /config]
      - kind: experiment
        name: auto-compact-window
        outcome: "400k"
