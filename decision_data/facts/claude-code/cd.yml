title: Moving a session to another folder
subjects: [Changed /cd, after /cd, after a /cd]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/cd PATH` takes the session to another folder, with its conversation. Its requests start as before,
      so a warm cache can still serve them.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: ["/cd <path>", keeping the conversation]
      - kind: experiment
        name: change-folder
        outcome: moves, same prefix
