title: The `Prompt is too long` error
subjects: [Context limit reached]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `Prompt is too long`, shown in the terminal as `Context limit reached`, means that the conversation
      no longer fits the window of the model. `/compact` or `/clear` makes room.
    conditions: Seen with automatic compaction off.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#prompt-is-too-long
        terms: [plus attached files, exceeds]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#prompt-is-too-long
        terms: [summarize earlier turns, /clear]
      - kind: experiment
        name: too-long-error
        outcome: "/compact, /clear"
