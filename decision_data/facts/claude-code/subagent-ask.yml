title: How to ask for a subagent
subjects: ["@agent-name", named subagent]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Ask for a subagent in plain words, and the model decides whether to delegate. A mention with `@` tells
      the model to use that subagent.
    changes:
      - release: "2.1.339"
        text: Before 2.1.339, a mention was ignored if a full stop followed it.
        advice: On an older release, put a space after the mention.
    conditions: Even after a mention, the model still has to make the call.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#invoke-subagents-explicitly
        terms: [Natural language, whether to delegate]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#invoke-subagents-explicitly
        terms: ["@-mention", guarantees]
        note: The page says that a mention guarantees it.
      - kind: changelog
        release: "2.1.339"
        terms: [mentions being ignored when a period follows]
      - kind: experiment
        name: subagent-mention
        outcome: tells-the-model
