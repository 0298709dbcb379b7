title: Reading a compaction's summary
subjects: [/session checkpoints]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: Each compaction saves its summary as a checkpoint, which `/session checkpoints` lists.
    changes:
      - release: "1.0.85"
        text: Automatic compaction saves one since 1.0.85.
        advice: Read the checkpoint to see what the summary left out.
    evidence:
      - kind: docs
        url: https://docs.github.com/en/copilot/concepts/agents/copilot-cli/context-management#checkpoints
        terms: [saved copy of the compaction summary]
        note: An undated copy.
      - kind: changelog
        release: "1.0.85"
        terms: [Automatic compaction, /session checkpoints]
