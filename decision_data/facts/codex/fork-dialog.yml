title: The question that `/fork` asks
subjects: [/fork]
statements:
  - since: "0.154.0"
    recorded: 2027-01-02
    text: >-
      In a git project, `/fork` asks `Where should the forked conversation run?` The default, `Use current
      Git worktree`, shares your files. `Create new Git worktree` gives the copy its own.
    conditions: With its default settings, 0.154.0 did not ask yet.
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
      - kind: run
        release: "0.154.0"
        date: 2027-01-04
        note: In a git project with the default settings, `/fork` forked at once and asked nothing.
        not_run: No setting was changed to bring the question up.
      - kind: experiment
        name: fork-folder
        outcome: default shares, worktree apart
