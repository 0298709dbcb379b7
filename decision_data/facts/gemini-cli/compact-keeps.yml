title: How much compaction keeps word for word
subjects: [/compress, chat compression, history compression]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: Compression keeps about the newest {value} of the history and summarises the rest.
    value: 30%
    conditions: That is a share of the history's size, and not of its turns.
    contradicts: "`/compress` replaces the entire conversation with a summary."
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [COMPRESSION_PRESERVE_THRESHOLD, findCompressSplitPoint]
        note: The constant is 0.3, which is 30%.
      - kind: experiment
        name: compress-share
        outcome: "2 requests, newest 3 of 10 kept"
