title: Why `/rewind` may offer no code restore
subjects: [No code changes, Code changes unknown]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/rewind` offers to restore code only if it tracked a file edit after the message that you chose.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-and-summarize
        terms: [code restore options, tracked file changes]
      - kind: experiment
        name: rewind-code-option
        outcome: tool edit
