title: Files that were read, after compaction
subjects: [remote compaction]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Compaction drops the content of files that were read earlier. The model has to read them again.
    conditions: What a summary from OpenAI's own service retains of a file is unknown.
    evidence:
      - kind: experiment
        name: files-after-compact
        outcome: dropped
      - kind: experiment
        name: provider-compaction
        outcome: "chat, instructions; replies dropped"
      - kind: experiment
        name: last-read-after-compact
        outcome: "message"
