title: Several sessions in one repository
subjects: [claude --worktree]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `claude --worktree NAME` starts a session in its own git worktree and branch, so its edits do not
      touch the files of another session.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/worktrees#start-claude-in-a-worktree
        terms: [--worktree, isolated worktree]
      - kind: experiment
        name: worktree-flag
        outcome: own branch, own files, listed file
