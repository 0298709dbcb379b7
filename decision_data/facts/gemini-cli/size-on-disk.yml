title: Reading a session's size from outside
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      The session's file gives the size at the last reply, also after a subagent or a rewind. Straight after
      a compression, a clear or resuming a saved point, `forkpoint now` says that the size is unknown.
    evidence:
      - kind: experiment
        name: now-in-session
        outcome: unknown after fork, compact, clear
