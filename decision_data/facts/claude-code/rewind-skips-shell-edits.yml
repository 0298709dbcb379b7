title: Changes by shell commands, after a rewind
subjects: [Bash edits, restored by /rewind]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/rewind` restores only edits made with the file tools of the agent. It does not undo what a shell
      command changed.
    conditions: >-
      If the file tools edited the same file, restoring it overwrites the change of the shell command
      too.
    advice: Commit before a risky turn, and use git to undo the rest.
    contradicts: '`/rewind` undoes everything that the agent did.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#bash-command-changes-not-tracked
        terms: [does not track, bash commands]
      - kind: changelog
        release: "2.1.309"
        terms: [sed -i, no longer restored]
      - kind: experiment
        name: rewind-shell-edit
        outcome: stays
      - kind: experiment
        name: rewind-tool-edit
        outcome: undone
      - kind: changelog
        release: "2.1.311"
        terms: [/rewind warning, manual and Bash edits]
      - kind: experiment
        name: rewind-shared-file
        outcome: tool and shell, tool and you
