title: Asking a side question
subjects: [/btw]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/btw` answers a question from what the conversation already holds, and adds nothing to the history.
      It cannot use tools.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ['/btw [question]', without adding]
      - kind: docs
        url: https://code.claude.com/docs/en/interactive-mode#side-questions-with-%2Fbtw
        terms: [No tool access]
      - kind: experiment
        name: side-question
        outcome: sees the chat
