title: A session after its folder is renamed
subjects: [renamed folder, moved folder]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      After the project's folder is renamed, an old session opens with its history, but cannot run a command.
      It can again once the folder has its old name back.
    evidence:
      - kind: experiment
        name: renamed-folder
        outcome: "renamed: fails; back: old"
