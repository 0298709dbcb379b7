title: Undoing a compaction
subjects: [/timeline, revert]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      In `/timeline`, `Fork` on a message from before a `/compact` opens a copy with the turns before that
      message, word for word. Your files and the original stay as they are. `Revert` undoes the compaction too,
      also after a restart, but drops the later turns and, in a Git project, their edits.
    advice: >-
      Choose `Fork`.
    evidence:
      - kind: experiment
        name: fork-past-compact
        outcome: undone, edit kept, original whole
      - kind: experiment
        name: undo-compaction
        outcome: "undone, edit reverted; after a restart: undone, edit reverted"
