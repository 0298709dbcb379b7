title: Edits by subagents, after a rewind
subjects: [checkpointed files]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/rewind` does not restore files that only a subagent edited. Use git for those.'
    conditions: >-
      It does undo the edits of a forked skill that runs in the foreground, and a subagent's edit to a
      file that the main agent has edited too.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#subagent-edits-not-restored
        terms: [Any other subagent, restore the edits]
      - kind: experiment
        name: rewind-subagent-edit
        outcome: stays
      - kind: experiment
        name: rewind-forked-skill
        outcome: undone
      - kind: experiment
        name: rewind-subagent-shared-file
        outcome: undone
