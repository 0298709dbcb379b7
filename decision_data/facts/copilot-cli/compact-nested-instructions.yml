title: A subfolder's instructions after compaction
subjects: [nested instruction, nested AGENTS.md]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      A subfolder's `AGENTS.md` is loaded when a file beside it is read. Compaction drops it, and reading
      another file there does not bring it back.
    advice: Keep lasting rules in the root file, or ask for the nested one to be read again.
    evidence:
      - kind: experiment
        name: nested-instructions-after-compact
        outcome: dropped
