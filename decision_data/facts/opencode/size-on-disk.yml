title: Reading a session's size from outside
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      The database gives the size at the last reply, also after a subagent, an undo or a fork. Straight
      after a compaction or a clear it does not.
    evidence:
      - kind: experiment
        name: now-in-session
        outcome: right-or-unknown
