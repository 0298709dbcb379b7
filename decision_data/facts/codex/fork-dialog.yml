title: The question that `/fork` asks
subjects: [/fork]
statements:
  - since: "0.154.0"
    recorded: 2027-01-02
    text: >-
      The program gains a question about where a fork should run. With the default settings, `/fork` does
      not ask it yet.
    advice: Commit before you fork, since the copy shares your files.
    evidence:
      - kind: source
        release: "0.154.0"
        terms: ["Where should the forked conversation run?"]
        note: The program's own text. 0.153.4, the release before it that we could get, lacks it.
      - kind: experiment
        name: fork-asks
        outcome: forks at once
  - since: "0.156.0"
    recorded: 2027-01-05
    text: >-
      In a git project, `/fork` asks `Where should the forked conversation run?` The default, `Use current
      Git worktree`, shares your files. `Create new Git worktree` gives the copy its own.
    advice: Commit first. Take the new worktree if both conversations will edit files.
    evidence:
      - kind: experiment
        name: fork-asks
        outcome: asks
      - kind: experiment
        name: fork-folder
        outcome: default shares, worktree apart
