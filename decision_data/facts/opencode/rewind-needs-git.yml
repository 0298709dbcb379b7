title: Rewinding outside Git
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: Outside a Git repository, `/undo` takes back the turn and leaves its edits in your files.
    evidence:
      - kind: experiment
        name: rewind-tool-edit
        outcome: stays
