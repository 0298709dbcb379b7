title: What compaction costs
subjects: [chat compression, history compression]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      One compression makes two model requests over the older history: one writes the summary and one
      checks it.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [ChatCompressionService, verificationResponse]
      - kind: experiment
        name: compress-share
        outcome: "2 requests, newest 3 of 10 kept"
