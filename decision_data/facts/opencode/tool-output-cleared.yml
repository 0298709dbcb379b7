title: Old tool results that are cleared
subjects: [prune, pruning]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      With `compaction.prune` set to `true` in `opencode.json`, OpenCode replaces the oldest tool results with
      `[Old tool result content cleared]`, without compacting. It is off by default.
    evidence:
      - kind: experiment
        name: pruned-output
        outcome: default kept, set cleared
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `compaction.prune` has no effect. Old tool results are still sent, with or without it.
    conditions: In OpenCode 1 that setting replaces the oldest with `[Old tool result content cleared]`.
    advice: If you relied on it to keep a conversation small, compact sooner.
    evidence:
      - kind: experiment
        name: pruned-output
        outcome: default kept, set kept
        note: On 1.19.5 it gives “default kept, set cleared”.
