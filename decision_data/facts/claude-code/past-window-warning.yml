title: Going past the auto-compact window
subjects: [compaction window]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      When `/context` says that you are past the compaction window, requests can still work, since
      the window of the model itself may be larger.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#context-exceeds-the-token-limit
        terms: [compaction window, can still succeed]
