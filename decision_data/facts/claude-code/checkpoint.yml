title: When a checkpoint is made
subjects: [file checkpoint]
statements:
  - seen: "2.1.283"
    recorded: 2027-01-02
    text: >-
      Each prompt that starts a turn makes a checkpoint. File snapshots are kept for the latest {value},
      and outlast a resume.
    value: 100
    conditions: >-
      A message that joins a running turn gets none. To undo its edits, you have to rewind the whole turn.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#automatic-tracking
        terms: [starts a turn, new checkpoint]
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#automatic-tracking
        terms: [100 most recent]
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#automatic-tracking
        terms: [/rewind, after you resume]
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#messages-sent-mid-turn-not-checkpointed
        terms: [has none of its own]
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#messages-sent-mid-turn-not-checkpointed
        terms: [edits from the whole turn]
