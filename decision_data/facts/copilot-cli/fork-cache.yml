title: The cache after a fork
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      The first request of a fork does not repeat the earlier prompt, because the system prompt names the
      session's own folder. A cache can serve only the part before that.
    conditions: We compared requests. Real cache hits were not measured.
    evidence:
      - kind: experiment
        name: fork-prefix
        outcome: new-prefix
      - kind: experiment
        name: fork-prompt-change
        outcome: session-folder
