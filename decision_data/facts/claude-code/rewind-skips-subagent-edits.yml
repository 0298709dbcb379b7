title: Edits by subagents, after a rewind
subjects: [checkpointed files]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/rewind` does not restore files that a subagent edited. Use git for those.'
    conditions: A forked skill that runs in the foreground is the exception.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#subagent-edits-not-restored
        terms: [Any other subagent, restore the edits]
      - kind: experiment
        name: rewind-subagent-edit
        outcome: stays
