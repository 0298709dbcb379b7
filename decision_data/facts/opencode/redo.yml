title: Undoing a rewind
subjects: [/redo]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/redo` brings back an undone turn and its files, but only until you send another message.
    evidence:
      - kind: experiment
        name: redo
        outcome: until-next-message
      - kind: docs
        url: https://opencode.ai/docs/cli/tui#history
        terms: [restore the reverted work, accepts the revert]
        note: An undated copy.
