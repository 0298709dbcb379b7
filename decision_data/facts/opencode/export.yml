title: Exporting a conversation
subjects: [session export]
statements:
  - seen: "2.2.5"
    recorded: 2027-01-04
    text: >-
      `opencode session export` and an ID from `opencode session list` prints the whole conversation, with the
      output of commands and the turns that a compaction has summarised.
    conditions: OpenCode 1 calls it `opencode export`.
    evidence:
      - kind: experiment
        name: export-whole
        outcome: message, reply, output
