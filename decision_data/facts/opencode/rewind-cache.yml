title: The cache after a rewind
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: The first request after `/undo` repeats the earlier prompt, so a warm cache can serve it.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: experiment
        name: rewind-prefix
        outcome: same-prefix
