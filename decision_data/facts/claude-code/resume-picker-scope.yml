title: Which sessions `/resume` lists
subjects: [session picker, /resume picker, Changed /resume]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      The `/resume` list starts with the sessions of the current folder. Ctrl+W adds the other worktrees
      of the repository, and Ctrl+A every project.
    conditions: >-
      Picking a session of another project copies a `cd` and resume command to the clipboard, and does not
      open it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#where-the-session-picker-looks
        terms: [Ctrl+W, widen to all worktrees, Ctrl+A]
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#where-the-session-picker-looks
        terms: [unrelated project, to your clipboard]
