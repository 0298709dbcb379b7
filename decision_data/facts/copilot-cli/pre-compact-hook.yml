title: The hook before compaction
subjects: [preCompact]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      A `preCompact` hook in `.github/hooks/` runs before `/compact` writes its summary. Its input names the
      transcript as `transcriptPath`.
    evidence:
      - kind: experiment
        name: copilot-hooks
        outcome: start, /new, /clear; copied
