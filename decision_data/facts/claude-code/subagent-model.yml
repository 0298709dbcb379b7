title: Which model a subagent uses
subjects: [CLAUDE_CODE_SUBAGENT_MODEL]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A custom subagent runs on the model of the main conversation unless one is chosen for it, as with
      `model: haiku` in its definition.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#choose-a-model
        terms: [Omitted, same model as the main conversation]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#choose-a-model
        terms: [Model alias, haiku]
      - kind: experiment
        name: subagent-definition
        outcome: "plain: same model, 4 files; model: haiku, 4 files; turns: same model, 2 files; apart: same model, 0 files"
