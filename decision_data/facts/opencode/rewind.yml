title: Going back to an earlier message
subjects: [/timeline, revert]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      Pick a message in `/timeline`. `Revert` takes back that turn, the later ones and, in a Git project,
      their edits. `Fork` opens a copy without those turns, and leaves the files. A revert in a fork leaves
      the original's turns whole.
    changes:
      - release: "1.18.15"
        text: Before 1.18.15, both went by message ids, which can be out of order in an imported session.
        advice: Update before you revert in an imported or very old session.
    evidence:
      - kind: experiment
        name: timeline-actions
        outcome: "Fork: turns; Revert: turns, files; original whole"
      - kind: changelog
        release: "1.18.15"
        terms: [Revert and fork, message chronology]
