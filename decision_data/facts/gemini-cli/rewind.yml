title: Going back to an earlier message
subjects: [/rewind, rewind]
statements:
  - since: "0.26.0"
    recorded: 2027-01-02
    text: >-
      `/rewind`, or Esc twice, goes back to an earlier message. You choose whether to take back the conversation,
      the file edits or both.
    advice: After a wrong turn, rewind instead of correcting on top of it.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/reference/commands#rewind
        terms: [history only, code changes only, both]
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#usage
        terms: [shortcut, Esc, twice]
      - kind: source
        release: "0.26.0"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.26.0/packages/cli/src/services/BuiltinCommandLoader.ts
        terms: [rewindCommand]
        note: The release before it has no such command.
      - kind: experiment
        name: rewind-tool-edit
        outcome: undone
      - kind: experiment
        name: rewind-choices
        outcome: "both: turns, files; conversation: turns; code: files"
