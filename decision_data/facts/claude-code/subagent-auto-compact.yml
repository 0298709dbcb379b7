title: An auto-compact window for one subagent
subjects: [autoCompactWindow]
statements:
  - since: "2.1.296"
    recorded: 2027-01-02
    text: >-
      `autoCompactWindow` in the definition of a subagent makes it compact earlier than the main conversation.
      It cannot make it later.
    conditions: >-
      Copies of the docs agree on a minimum of 100000, and differ on whether there is a maximum.
    advice: Set it on subagents that run long, as a plain number such as `200000`.
    evidence:
      - kind: changelog
        release: "2.1.296"
        terms: [autoCompactWindow, subagent frontmatter]
      - kind: changelog
        release: "2.1.312"
        terms: [autoCompactWindow, never raises]
