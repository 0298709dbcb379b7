title: Going back to an earlier message
subjects: [backtrack, rewind, /rewind, earlier prompt]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      Press Esc twice on an empty prompt, then Enter, to take the conversation back to an earlier message
      of yours. There is no `/rewind` command.
    contradicts: Codex has no undo at all, so a fork made beforehand is the only way back.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/developer-commands?surface=cli#interactive-shortcuts
        terms: [twice, empty composer, previous user message]
        note: An undated copy from autumn 2026.
      - kind: experiment
        name: rewind-carries
        outcome: chat, files, instructions, skills
      - kind: experiment
        name: missing-command
        outcome: unknown
