title: Setting the automatic compaction point
subjects: [compressionThreshold, compression threshold]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `model.compressionThreshold` in `settings.json` is the share of the window at which compression
      starts. Raise it from {value} to compress later, or lower it to compress sooner.
    value: 0.5
    conditions: A change needs a restart.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/settings#model
        terms: [model.compressionThreshold, fraction, '0.5']
      - kind: experiment
        name: compression-threshold
        outcome: "0.5, 0.2, 0.7"
