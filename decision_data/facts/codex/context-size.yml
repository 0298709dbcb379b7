title: Reading the context size
subjects: [/status]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: "`/status` shows the tokens in use and how much of the context is left."
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#inspect-the-session-with-status
        terms: [Review the output, current token usage]
        note: An undated copy from autumn 2026.
      - kind: source
        release: "0.177.4"
        terms: [session configuration and token usage]
        note: The program's own help text.
      - kind: experiment
        name: context-command
        outcome: size, share left
