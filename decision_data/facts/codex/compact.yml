title: Compacting by hand
subjects: [/compact]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: "`/compact` puts a summary in the place of the model's earlier replies."
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#keep-transcripts-lean-with-compact
        terms: [replaces earlier turns, concise summary]
        note: An undated copy from autumn 2026.
      - kind: experiment
        name: chat-after-compact
        outcome: user-messages-only
