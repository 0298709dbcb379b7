title: What a rewind restores
subjects: [/undo, snapshot]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      In a Git project, `/undo` takes back the last turn and restores the files that it changed, by an
      edit or a shell command, unless Git ignores them. Your own later changes to those files go too.
    advice: Save your files first if you or another session edited the same ones.
    evidence:
      - kind: experiment
        name: rewind-in-git
        outcome: tool, shell, changed-by-you
      - kind: experiment
        name: undo-scope
        outcome: tracked, untracked, deleted
