# yaml-language-server: $schema=../../../site/schemas/facts.json
title: What resuming keeps
subjects: [resume]
statements:
  - seen: "2.1.40"
    recorded: 2026-08-22
    text: Resuming keeps the share link, and the chunks sent in the last {value}.
    value: 24 hours
    evidence:
      - kind: docs
        url: https://example.org/tinbarrow/manual#resuming
        terms: [share link, 24 hours]
