title: Background jobs after compaction
subjects: [Changed compaction, subagent after compaction, told after compaction]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      Background commands and subagents keep running through compaction, and the model is reminded of
      them.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [Background commands, Keep running]
      - kind: experiment
        name: job-across-compact
        outcome: survives
      - kind: experiment
        name: tasks-across-compact
        outcome: "command: runs on, named; subagent: runs on, named"
