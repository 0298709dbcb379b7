title: Instruction files after compaction
subjects: [AGENTS.md]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      The root `AGENTS.md` is sent again after compaction. A subfolder's comes back when a file beside it
      is next read.
    evidence:
      - kind: experiment
        name: instructions-after-compact
        outcome: sent
      - kind: experiment
        name: nested-instructions-after-compact
        outcome: on-next-read
