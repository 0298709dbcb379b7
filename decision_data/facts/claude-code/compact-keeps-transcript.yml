title: Whether compacted messages stay on disk
subjects: [earlier messages are saved, compacted turns, pre-compaction]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: "`/compact` removes messages from the context, not from the transcript file."
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#guide-a-summary
        terms: [original messages stay in the session transcript]
        note: The page says so of the summaries in `/rewind`.
      - kind: report
        url: https://github.com/anthropics/claude-code/issues/49146
        terms: [preserved on disk]
        note: >-
          A user recovered a detail from the file after `/compact`. Read in an excerpt of the thread.
      - kind: experiment
        name: transcript-file
        outcome: "chat, file, output; moves"
