title: Limiting how long a subagent runs
subjects: [maxTurns]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `maxTurns` in the definition of a subagent stops it after that many turns.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#supported-frontmatter-fields
        terms: ["maxTurns", "Maximum number of agentic turns"]
      - kind: experiment
        name: subagent-definition
        outcome: "plain: same model, 4 files; model: haiku, 4 files; turns: same model, 2 files; apart: same model, 0 files"
