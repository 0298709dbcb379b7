title: Files after a fork
subjects: [/fork, codex fork]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A fork works in the same folder as the original, unless Codex offers a new worktree and you choose
      it.
    advice: Commit first, or take the worktree, if the fork will edit files.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#fork-the-current-chat-with-fork
        terms: [checkout choice, current directory, new worktree]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [forked conversation, new Git worktree]
        note: The program's own help text.
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
      - kind: experiment
        name: fork-folder
        outcome: default shares, worktree apart
