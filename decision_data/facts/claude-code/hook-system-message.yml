title: How a hook speaks to you
subjects: [systemMessage]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A hook shows you a message by printing JSON with a `systemMessage` field.
    conditions: Not for `PreCompact` and `PostCompact`. After `/compact`, their JSON is listed as they printed it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#json-output
        terms: [systemMessage, Warning message shown to the user]
      - kind: experiment
        name: size-reminder-hook
        outcome: once-each
      - kind: experiment
        name: hook-message
        outcome: UserPromptSubmit as a message, PreCompact raw, PostCompact raw; summary unchanged
