title: Going back in a fork
subjects: [/fork]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      After `/fork`, going back with Esc twice changes only the copy. `/resume` opens the original with
      all its turns.
    evidence:
      - kind: run
        release: "0.177.4"
        date: 2027-01-02
        note: Against a scripted model, the original still had the turns that were removed from the copy.
