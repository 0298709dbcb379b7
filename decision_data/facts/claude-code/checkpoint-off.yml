title: Turning checkpoints off
subjects: [CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING=1` stops the file snapshots, and `/rewind` can then restore
      no code. It goes back as soon as you pick a message, with no menu.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/env-vars
        terms: ["CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING", "disable file"]
      - kind: experiment
        name: checkpoints-off
        outcome: no snapshot, no menu, not restored
