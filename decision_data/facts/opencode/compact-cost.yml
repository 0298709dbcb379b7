title: What a compaction sends
subjects: [/compact, compaction]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      `/compact` makes one more model request, which carries the earlier messages, replies and tool output.
      `/new` makes none.
    evidence:
      - kind: experiment
        name: summary-request
        outcome: 1 with message, reply, output; /new 0
