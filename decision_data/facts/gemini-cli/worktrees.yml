title: Working in a separate checkout
subjects: [--worktree, worktrees, worktree]
statements:
  - since: "0.36.0"
    recorded: 2027-01-02
    text: "`gemini --worktree <name>` starts a session in a git worktree of its own."
    conditions: 'Experimental: set `experimental.worktrees` to `true` first.'
    advice: Give each parallel session its own worktree.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/git-worktrees#how-to-use-git-worktrees
        terms: [--worktree, isolated worktree]
      - kind: docs
        url: https://geminicli.com/docs/cli/git-worktrees#how-to-enable-git-worktrees
        terms: [must enable, settings]
      - kind: docs
        url: https://geminicli.com/docs/changelogs
        terms: [native support, Git worktrees]
