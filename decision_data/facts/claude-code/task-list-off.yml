title: Which models keep a task list
subjects: [CLAUDE_CODE_ENABLE_TODO_TOOLS]
statements:
  - since: "2.1.233"
    recorded: 2027-01-02
    text: >-
      Opus 4.8, Sonnet 5 and newer models keep no task list unless you set
      `CLAUDE_CODE_ENABLE_TODO_TOOLS=1`.
    advice: Keep the list of what is left to do in a file, or set that variable.
    evidence:
      - kind: changelog
        release: "2.1.233"
        terms: [CLAUDE_CODE_ENABLE_TODO_TOOLS, no longer available]
