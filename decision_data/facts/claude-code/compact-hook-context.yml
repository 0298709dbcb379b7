title: What hooks added, after compaction
subjects: [Changed compaction, hook context]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: Text that a hook added earlier is summarised like the rest of the conversation.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-survives-compaction
        terms: [hooks added earlier, Summarized]
      - kind: experiment
        name: context-after-compact
        outcome: fresh git status, skill list
