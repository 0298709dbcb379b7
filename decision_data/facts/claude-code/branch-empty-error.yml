title: The error `No conversation to branch`
subjects: [No conversation to branch]
statements:
  - since: "2.1.144"
    recorded: 2027-01-02
    text: >-
      `/branch` no longer fails with `No conversation to branch` after the session enters a worktree, or
      in some background sessions.
    advice: Update if you see that error in a session that has messages.
    evidence:
      - kind: changelog
        release: "2.1.144"
        terms: [No conversation to branch, after entering a worktree]
