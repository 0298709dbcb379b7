title: Undoing a compaction
subjects: [/compress, /resume save]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: >-
      If you type `/resume save <tag>` before `/compress`, `/resume resume <tag>` brings the saved history back
      word for word, also after you quit and resume. The turns since the save are dropped, and files stay as
      they are.
    conditions: Seen in a short conversation that was compressed by hand.
    advice: Save before you compress. Before you go back, save the later turns under another tag.
    evidence:
      - kind: experiment
        name: undo-compaction
        outcome: "undone, edit kept; after a restart: undone, edit kept"
