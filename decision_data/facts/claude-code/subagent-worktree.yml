title: Giving a subagent its own files
subjects: ['isolation: worktree']
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      With `isolation: worktree` in its definition, a subagent edits in a git worktree of its own.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/worktrees#isolate-subagents-with-worktrees
        terms: ['isolation: worktree', frontmatter]
      - kind: experiment
        name: subagent-definition
        outcome: "plain: same model, 4 files; model: haiku, 4 files; turns: same model, 2 files; apart: same model, 0 files"
