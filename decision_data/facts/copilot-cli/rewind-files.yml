title: What a rewind restores
subjects: [rewind]
statements:
  - seen: "0.0.395"
    recorded: 2027-01-02
    text: Rewinding needed a Git repository with at least one commit.
    evidence:
      - kind: changelog
        release: "0.0.395"
        terms: [Rewind, non-git repos]
  - since: "1.0.78"
    recorded: 2027-01-02
    text: >-
      A rewind can take back the conversation alone, or the files too. It skips a file that you changed
      after the agent did. It also undoes what shell commands wrote in the project.
    advice: Read the list of files that it shows, and check any that it skipped.
    evidence:
      - kind: experiment
        name: rewind-in-git
        outcome: tool, shell
      - kind: experiment
        name: rewind-shell-edit
        outcome: undone
      - kind: changelog
        release: "1.0.78"
        terms: [/rewind no longer requires git]
      - kind: experiment
        name: rewind-choices
        outcome: "both: turns, files; conversation: turns"
      - kind: experiment
        name: rewind-shared-file
        outcome: shell, tool and shell
