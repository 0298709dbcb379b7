title: Where a `/fork` copy edits files
subjects: [forked with /fork]
statements:
  - seen: "2.1.216"
    recorded: 2027-01-02
    text: A copy made with `/fork` worked in the same checkout as the original.
    evidence:
      - kind: changelog
        release: "2.1.221"
        terms: [/fork, original session's checkout]
        note: Known from the entry that changed it.
  - since: "2.1.221"
    recorded: 2027-01-02
    text: A copy made with `/fork` is told to create its own git worktree before it changes code.
    conditions: Not outside a git repository, nor with `worktree.bgIsolation` set to `"none"`.
    advice: Look for the changes of the copy in its worktree, not in your checkout.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/fork [prompt]', worktree of its own]
      - kind: changelog
        release: "2.1.221"
        terms: [/fork, new worktree]
      - kind: experiment
        name: background-fork
        outcome: same prefix, told to make a worktree, you stay
      - kind: experiment
        name: fork-in-place
        outcome: outside Git, bgIsolation none
