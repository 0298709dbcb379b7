title: What `/compact` does
subjects: [/compact]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/compact` puts a summary in the place of the earlier turns, and carries on in the same conversation.'
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/compact [instructions]', summarizing the conversation]
      - kind: experiment
        name: compact-requests
        outcome: "1 over the same prefix; same session, tools, system prompt"
      - kind: experiment
        name: chat-after-compact
        outcome: "dropped"
