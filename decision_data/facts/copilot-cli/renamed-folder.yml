title: A session after its folder is renamed
subjects: [renamed folder, moved folder]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      After the project's folder is renamed, `copilot --resume=ID` in the new one opens an old session with
      its history. Its commands run in the new folder.
    evidence:
      - kind: experiment
        name: renamed-folder
        outcome: "renamed: project; back: old"
