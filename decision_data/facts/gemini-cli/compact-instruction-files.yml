title: Instruction files after compaction
subjects: [GEMINI.md]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      The root `GEMINI.md` still reaches the model after compression. An early chat message survives only
      through the summary.
    conditions: A `GEMINI.md` in a subfolder can be lost.
    evidence:
      - kind: experiment
        name: instructions-after-compact
        outcome: sent
      - kind: experiment
        name: chat-after-compact
        outcome: dropped
      - kind: experiment
        name: nested-instructions-after-compact
        outcome: "dropped"
