title: Going back in a fork
subjects: [/fork]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      After `/fork`, going back with Esc twice changes only the copy. `/resume` opens the original with
      all its turns.
    evidence:
      - kind: experiment
        name: rewind-in-fork
        outcome: turns kept, file stays
