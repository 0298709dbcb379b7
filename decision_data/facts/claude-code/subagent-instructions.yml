title: Instruction files in a subagent
subjects: [omitClaudeMd]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A subagent loads the same `CLAUDE.md` files as the main conversation. The built-in Explore and Plan
      agents do not.
    conditions: "A definition can opt out with `omitClaudeMd: true`."
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#what-loads-at-startup
        terms: [CLAUDE.md files, every level]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#what-loads-at-startup
        terms: [Explore and Plan agents skip this]
      - kind: experiment
        name: subagent-instructions
        outcome: general-purpose, custom
