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
      - kind: run
        release: "2.1.358"
        date: 2027-01-02
        note: >-
          Against a scripted model, a rewind in the copy removed two turns and a file that they had
          written. After `/resume`, the original sent those turns again.
