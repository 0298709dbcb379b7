title: What a subagent adds to your context
subjects: [subagent results]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      What a subagent reads and runs stays out of your context. The main conversation gets only its summary.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/how-claude-code-works#manage-context-with-skills-and-subagents
        terms: [stay out of your context, summary]
      - kind: experiment
        name: subagent-result
        outcome: result-only
