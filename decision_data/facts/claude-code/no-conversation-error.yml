title: The `No conversation found` error
subjects: [No conversation found]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `No conversation found with session ID` means that no transcript on this machine matches the ID, or
      that two copies do. Every project is searched.
    changes:
      - release: "2.1.223"
        text: Before 2.1.223, only the current folder and its worktrees were searched.
        advice: On an older release, resume from the folder in which the session began.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#no-conversation-found-with-the-session-id
        terms: [current project first, every other project]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#no-conversation-found-with-the-session-id
        terms: [Duplicate copies, same ID]
      - kind: experiment
        name: headless-session
        outcome: hidden, opens by id, wrong id not found
      - kind: experiment
        name: resume-by-id
        outcome: "1 elsewhere: opens; 2 elsewhere: not found; 0 elsewhere: not found"
