title: Forking a conversation
subjects: [/fork, codex fork]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      `/fork` copies the conversation into a new one and leaves the original as it was. `codex fork` does
      the same for a saved session.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#fork-the-current-chat-with-fork
        terms: [clones the current chat, original transcript]
        note: An undated copy from autumn 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#fork-the-current-chat-with-fork
        terms: [saved session, instead, codex fork]
        note: An undated copy from autumn 2026.
      - kind: experiment
        name: fork-carries
        outcome: chat, files, instructions, skills
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
      - kind: experiment
        name: fork-subcommand
        outcome: copy
