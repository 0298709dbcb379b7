title: How a hook adds to the context
subjects: [additionalContext]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      What a `SessionStart` or `UserPromptSubmit` hook prints as plain text is added to the context of
      the model.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#exit-code-0
        terms: [UserPromptSubmit, SessionStart, plain-text stdout]
      - kind: experiment
        name: hook-text
        outcome: start, prompt, 9900 whole, 10100 as a path
