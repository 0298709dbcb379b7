title: Undoing a compaction
subjects: [/compact, /rewind]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      `/rewind` to a message from before a `/compact` undoes the compaction, also after you quit and resume.
      The turns before that message return word for word, and that turn and all later ones are dropped. With
      `Conversation only`, files stay as they are.
    conditions: Seen in a short conversation that was compacted by hand.
    advice: Copy out what you need from the later turns first.
    contradicts: A compaction in Copilot CLI cannot be reversed.
    evidence:
      - kind: experiment
        name: undo-compaction
        outcome: "undone, edit kept; after a restart: undone, edit kept"
