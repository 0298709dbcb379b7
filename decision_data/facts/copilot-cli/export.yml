title: Exporting a conversation
subjects: [/share]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      `/share file` and a file name saves the whole conversation, with the output of commands and the turns
      that a compaction has summarised.
    evidence:
      - kind: experiment
        name: export-whole
        outcome: message, reply, output
