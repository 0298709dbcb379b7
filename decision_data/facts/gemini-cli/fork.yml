title: Forking a conversation
subjects: [/fork, /resume save, /chat save]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      Gemini CLI has no `/fork`. Mark the point with `/resume save <tag>`, try one approach, and return
      to the point with `/resume resume <tag>`.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/tutorials/session-management#how-to-fork-conversations
        terms: [Save the current state, /resume save]
      - kind: docs
        url: https://geminicli.com/docs/cli/tutorials/session-management#how-to-fork-conversations
        terms: [/resume resume, fork the conversation]
      - kind: silent
        url: https://geminicli.com/docs/reference/commands
        terms: [/fork]
      - kind: experiment
        name: fork-carries
        outcome: chat, files, instructions, skills
      - kind: experiment
        name: missing-command
        outcome: sent-as-message
