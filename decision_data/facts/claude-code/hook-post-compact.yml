title: What a `PostCompact` hook can do
subjects: [PostCompact, compact_summary]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: A `PostCompact` hook gets the summary as `compact_summary`, and cannot replace it by printing another.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#postcompact
        terms: [compact_summary, contains the conversation summary]
      - kind: docs
        url: https://code.claude.com/docs/en/hooks#postcompact
        terms: [PostCompact hooks have no decision control]
      - kind: experiment
        name: hook-inputs
        outcome: transcript, summary, reason clear
      - kind: experiment
        name: hook-message
        outcome: UserPromptSubmit as a message, PreCompact raw, PostCompact raw; summary unchanged
