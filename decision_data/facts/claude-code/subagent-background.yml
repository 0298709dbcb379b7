title: Whether subagents block the conversation
subjects: [subagents in the background, CLAUDE_CODE_FORK_SUBAGENT, CLAUDE_CODE_DISABLE_BACKGROUND_TASKS]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: In an interactive session, subagents run in the background by default, so you can go on working.
    changes:
      - release: "2.1.302"
        text: The desktop app and VS Code always do so since 2.1.302; before that, the model chose.
        advice: Check that your subagents have finished before you take a turn as done.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#run-subagents-in-foreground-or-background
        terms: [by default in an interactive session, runs the subagent in the background]
      - kind: changelog
        release: "2.1.302"
        terms: [subagents in the background, rather than let Claude choose]
      - kind: experiment
        name: subagent-in-background
        outcome: background
        not_run: The desktop app and VS Code were not run.
