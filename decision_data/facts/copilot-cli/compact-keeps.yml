title: What compaction keeps
subjects: []
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      After compaction the model gets the summary, your own earlier messages and the root `AGENTS.md`. Its
      own replies are gone.
    conditions: We tested a short conversation.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: user-messages-only
      - kind: experiment
        name: instructions-after-compact
        outcome: sent
      - kind: experiment
        name: last-read-after-compact
        outcome: "message"
