title: The cache after returning to a saved point
subjects: [/resume resume, /chat resume]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      The first request after `/resume resume <tag>` starts with the whole earlier prompt, so a warm cache
      can serve it.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: experiment
        name: fork-prefix
        outcome: same-prefix
