title: Compacting by hand
subjects: [/compress, /compact, /summarize]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `/compress` frees context by swapping earlier turns for a summary. `/compact` and `/summarize` do
      the same.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/reference/commands#compress
        terms: [Replace, chat context, summary]
      - kind: source
        release: "0.72.0"
        terms: [compressCommand]
        note: The aliases are in the code only.
      - kind: experiment
        name: compress-names
        outcome: "/compress, /compact, /summarize"
