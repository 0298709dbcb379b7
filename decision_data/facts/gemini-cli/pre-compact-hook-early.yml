title: The compaction hook fires too often
subjects: [PreCompress]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      `PreCompress` fires before the size is tested, so it also runs when nothing is compressed.
    conditions: We read this in the code and have not tried it.
    advice: Do not take the hook as proof that a compression happened.
    evidence:
      - kind: source
        release: "0.72.0"
        terms: [firePreCompressEvent]
