title: The question that `/fork` asks
subjects: [/fork]
statements:
  - since: "0.154.0"
    recorded: 2027-01-02
    text: >-
      In a git project, `/fork` asks `Where should the forked conversation run?` The default, `Use current
      Git worktree`, shares your files. `Create new Git worktree` gives the copy its own.
    conditions: An early release may ask only when worktrees are turned on.
    advice: Commit first. Take the new worktree if both conversations will edit files.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [Where should the forked conversation run?, Use current Git worktree, Create new Git worktree]
        note: The program's own text.
      - kind: source
        release: "0.154.0"
        terms: [Where should the forked conversation run?]
        note: The program's own text. 0.153.4, the release before it that we could get, lacks it.
      - kind: experiment
        name: fork-folder
        outcome: default shares, worktree apart
