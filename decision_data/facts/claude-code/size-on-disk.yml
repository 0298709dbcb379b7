title: Reading a session's size from outside
statements:
  - seen: "2.1.358"
    recorded: 2027-01-02
    text: >-
      The transcript gives the size at the last reply, also after a subagent or a fork. Straight after a
      compaction, a clear or a rewind, `forkpoint now` says that the size is unknown.
    evidence:
      - kind: experiment
        name: now-in-session
        outcome: unknown after rewind, compact, clear
