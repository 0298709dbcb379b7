title: What rewind cannot restore
subjects: [/rewind, rewind]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Rewind restores only what the agent's edit tools changed. It leaves your own edits and anything
      that a shell command did.
    advice: Commit before a risky turn.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [only affects, edit tools]
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [manual edits, shell tool]
      - kind: experiment
        name: rewind-shell-edit
        outcome: stays
      - kind: experiment
        name: rewind-tool-edit
        outcome: undone
      - kind: experiment
        name: rewind-shared-file
        outcome: nothing
      - kind: experiment
        name: rewind-in-git
        outcome: tool
