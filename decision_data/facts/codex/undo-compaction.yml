title: Undoing a compaction
subjects: [/compact, backtrack]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-04
    text: >-
      Going back with Esc twice to a message from before a `/compact` undoes the compaction, also after you
      quit and resume. The turns before that message return word for word. That turn and all later ones are
      dropped, and files stay as they are.
    conditions: Seen in a short conversation that was compacted by hand.
    advice: Copy out what you need from the later turns first.
    evidence:
      - kind: experiment
        name: undo-compaction
        outcome: "undone, edit kept; after a restart: undone, edit kept"
