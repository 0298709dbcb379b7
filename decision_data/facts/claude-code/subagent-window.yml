title: The context window of a subagent
subjects: [subagent compacts, subagent can auto-compact, subagent's autoCompactWindow]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A subagent gets the context window of its own model, and compacts by itself as that
      window fills.
    conditions: >-
      Since 2.1.296, `autoCompactWindow` in its definition can make it compact earlier.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#what-loads-at-startup
        terms: [sized by its own model]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#auto-compaction
        terms: [Subagents support automatic compaction]
      - kind: changelog
        release: "2.1.296"
        terms: ["autoCompactWindow", "subagent frontmatter"]
