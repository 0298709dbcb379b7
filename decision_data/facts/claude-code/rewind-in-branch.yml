title: Rewinding in a branch
subjects: [/branch]
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      After `/branch`, `/rewind` in the copy still restores code and conversation. `/resume` then opens
      the original with all its turns.
    conditions: The two share their files, so restored code is restored for both.
    evidence:
      - kind: experiment
        name: rewind-in-fork
        outcome: turns kept, file removed
