title: The default auto-compact window
subjects: [auto-compact window, 400K]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: On most models with a 1M window, the default auto-compact window is {value} tokens.
    value: 400000
    conditions: >-
      A staged rollout. `/autocompact` with no argument shows yours, and so does the Auto-compact window
      row in `/config`.
    evidence:
      - kind: changelog
        release: "2.1.334"
        terms: [near 400K, 1M models]
      - kind: changelog
        release: "2.1.334"
        terms: [Auto-compact window row, /config]
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        note: >-
          With telemetry off, `/autocompact` showed 400k for Opus 5 and 5.6, Sonnet 5 and 5.6, Haiku 5.5
          and Fable 5.2.
      - kind: experiment
        name: auto-compact-window
        outcome: "400k"
