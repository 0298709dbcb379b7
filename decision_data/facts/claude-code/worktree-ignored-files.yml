title: Ignored files in a worktree
subjects: [.worktreeinclude]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A new worktree lacks files that git ignores, such as `.env`. Those listed in `.worktreeinclude`
      are copied in.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/worktrees#copy-gitignored-files-into-worktrees
        terms: [fresh checkout, .env]
      - kind: docs
        url: https://code.claude.com/docs/en/worktrees#copy-gitignored-files-into-worktrees
        terms: [copy them automatically, .worktreeinclude]
      - kind: experiment
        name: worktree-flag
        outcome: own branch, own files, listed file
