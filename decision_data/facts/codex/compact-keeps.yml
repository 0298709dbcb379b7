title: What is sent after compaction
subjects: [compaction history, retained messages, remote compaction]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      After compaction the model still gets `AGENTS.md` and your earlier messages, along with the summary.
      Its own earlier replies are gone.
    conditions: >-
      Seen in a short conversation, also with a provider that compacts on its own side. Long conversations
      and OpenAI's own service were not tested.
    evidence:
      - kind: experiment
        name: chat-after-compact
        outcome: user-messages-only
      - kind: experiment
        name: instructions-after-compact
        outcome: sent
      - kind: experiment
        name: provider-compaction
        outcome: "chat, instructions; replies dropped"
      - kind: experiment
        name: last-read-after-compact
        outcome: "message"
