title: Edits from elsewhere, after a rewind
subjects: [manual and Bash edits]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Checkpoints do not track your own edits or those of another session. A code restore can still overwrite
      them in a file that this session also edited.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#external-changes-not-tracked
        terms: [other concurrent sessions, same files]
      - kind: changelog
        release: "2.1.311"
        terms: [/rewind warning, manual and Bash edits]
      - kind: experiment
        name: rewind-own-edits
        outcome: shared overwritten, other kept
      - kind: experiment
        name: rewind-other-session
        outcome: shared overwritten, other kept
