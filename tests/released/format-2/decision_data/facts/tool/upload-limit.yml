# yaml-language-server: $schema=../../../site/schemas/facts.json
# One claim and its history. Its id, tool/upload-limit, comes from this file's path.
title: The largest file that can be uploaded
subjects: [upload limit]  # a later changelog entry with these words asks for a review
statements:  # oldest first; the last is current
  - seen: "2.0.0"  # true by this release
    recorded: 2026-03-02
    text: One upload holds up to {value}.
    value: 100 MB
    evidence:
      - kind: changelog
        release: "2.0.0"
        terms: [100 MB]
  - since: "2.1.30"  # began in this release, which makes a feed entry
    recorded: 2026-08-10
    text: One upload holds up to {value}.
    value: 500 MB
    advice: Stop splitting files that now fit.
    contradicts: Anything over 100 MB must be split.
    evidence:
      - kind: docs
        url: https://example.org/tinbarrow/manual#limits
        terms: [at most 500 MB]  # a few words that find the sentence
      - kind: changelog
        release: "2.1.30"
        terms: [upload limit, 500 MB]
