title: How a hook finds the transcript
subjects: [transcript_path]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Hooks get the path of the transcript as `transcript_path`. The file can lag behind the current turn.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#common-input-fields
        terms: [transcript_path, may lag]
      - kind: experiment
        name: hook-inputs
        outcome: transcript, summary, reason clear
      - kind: experiment
        name: hook-transcript-lag
        outcome: lags
