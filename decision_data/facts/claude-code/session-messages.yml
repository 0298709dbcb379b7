title: Messages between sessions
subjects: [cross-session messaging, your other sessions]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      The agent can send a message to another of your Claude Code sessions.
    conditions: >-
      The other session may hold the message for your approval, and a held message can expire.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/agent-teams
        terms: [cross-session messaging, between the sessions you run yourself]
      - kind: changelog
        release: "2.1.333"
        terms: ["held message from another session expires unanswered"]
