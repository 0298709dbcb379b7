title: Reading a session's size from outside
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      The session's file gives the size at the last reply, also after a subagent, a rewind or a fork.
      Straight after a compaction or a clear, `forkpoint now` says that the size is unknown.
    evidence:
      - kind: experiment
        name: now-in-session
        outcome: unknown after compact, clear
