title: Compacting from a program
subjects: [/compact fails, /compact in headless, /compact in SDK]
statements:
  - seen: "2.1.212"
    recorded: 2027-01-02
    text: >-
      A program can compact a conversation by sending `/compact` as its next prompt, as in
      `claude -p --resume SESSION /compact`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/skills#dispatch-commands-by-name
        terms: [including it in your prompt string]
      - kind: docs
        url: https://code.claude.com/docs/en/agent-sdk/skills#dispatch-commands-by-name
        terms: [/compact, need prior messages]
      - kind: experiment
        name: headless-compact
        outcome: compacts
