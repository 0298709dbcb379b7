title: What `/rewind` does
subjects: [/rewind, rewind menu]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/rewind`, or Esc twice on an empty prompt, goes back to an earlier message. You choose whether
      to restore the conversation, the code or both.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-and-summarize
        terms: [/rewind, twice, prompt input is empty]
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [/rewind, conversation and/or code]
      - kind: experiment
        name: rewind-tool-edit
        outcome: undone
      - kind: experiment
        name: rewind-choices
        outcome: "both: turns, files; conversation: turns; code: files"
