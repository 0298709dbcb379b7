title: Reading a session's size from outside
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      OpenCode's database gives the size at the last reply, also after a subagent, an undo or a fork. Straight
      after a compaction or a clear, `forkpoint now` says that the size is unknown.
    evidence:
      - kind: experiment
        name: now-in-session
        outcome: unknown after compact, clear
