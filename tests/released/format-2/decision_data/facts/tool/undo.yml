# yaml-language-server: $schema=../../../site/schemas/facts.json
title: What undoing deletes
subjects: [undo]
statements:
  - seen: "2.1.40"
    recorded: 2026-08-22
    text: "`tinbarrow undo` deletes the last upload's chunks and its share link."
    evidence:
      - kind: docs
        url: https://example.org/tinbarrow/manual#undoing
        terms: [tinbarrow undo, deletes]
