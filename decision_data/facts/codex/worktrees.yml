title: Working in a separate checkout
subjects: [/worktree, --worktree]
statements:
  - since: "0.156.0"
    recorded: 2027-01-04
    text: >-
      `/worktree` and `--worktree` are on by default. They came as an experiment in 0.154.0.
    advice: Give each conversation a worktree when two will edit files at once.
    evidence:
      - kind: changelog
        release: "0.156.0"
        terms: [worktree support, enabled by default]
      - kind: changelog
        release: "0.154.0"
        terms: [Experimental worktree support]
  - seen: "0.177.4"
    refines: true
    recorded: 2027-01-02
    text: "`/worktree` moves this conversation, or starts a new one, in a git worktree of its own."
    conditions: It needs a local git repository and is unavailable during a turn.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#built-in-slash-commands
        terms: [/worktree, managed Git worktree]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [in a new worktree]
        note: The program's own help text.
