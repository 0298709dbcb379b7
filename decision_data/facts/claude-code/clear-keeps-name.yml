title: The session name after `/clear`
subjects: [/clear dropping, name after /clear, Changed /rename]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A name set with `/rename` or `--name` carries over to the conversation that `/clear` starts. A generated
      title does not.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#manage-context-within-a-session
        terms: [keep a name, /rename]
      - kind: experiment
        name: session-name
        outcome: reopens, carries over
      - kind: experiment
        name: generated-title
        outcome: dropped
