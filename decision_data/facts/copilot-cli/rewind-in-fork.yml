title: Rewinding in a fork
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      In a fork, a rewind takes back only the conversation and restores no files. The original keeps its
      turns.
    evidence:
      - kind: experiment
        name: rewind-in-fork
        outcome: turns kept, file stays
