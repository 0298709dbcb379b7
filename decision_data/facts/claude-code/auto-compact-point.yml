title: When automatic compaction starts
subjects: [auto-compact window, 400K, 967K, auto setting]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: On models with a 1M window, automatic compaction started near {value} tokens.
    value: 967000
    evidence:
      - kind: experiment
        name: auto-compact-point
        outcome: 967K
      - kind: docs
        url: https://code.claude.com/docs/en/model-config#sonnet-5-context-window
        terms: [auto-compact, 967K]
        note: The docs give the figure for Sonnet 5.
  - since: "2.1.334"
    recorded: 2027-01-02
    text: On the current models with a 1M window, automatic compaction starts near {value} tokens.
    value: 367000
    conditions: Measured with telemetry off. Your account may still have the old point.
    advice: >-
      Run `/autocompact` to see your window. Save your notes well before it, or go back to the old point
      with `/autocompact 1m`.
    contradicts: >-
      On a 1M model, automatic compaction waits until the window is almost full, at about 967K tokens.
    evidence:
      - kind: experiment
        name: auto-compact-point
        outcome: 367K
      - kind: experiment
        name: auto-compact-window
        outcome: 400k
        note: It checks that point on Opus, Sonnet, Haiku and Fable.
      - kind: changelog
        release: "2.1.334"
        terms: [auto-compact, near 400K, rolling out]
        note: >-
          The entry gives the window, and compaction starts one buffer below it. It speaks of most models, and
          of a staged rollout that applies at once with a third-party provider or with telemetry off.
