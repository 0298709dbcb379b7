title: Finding unused context
subjects: [Changed /doctor, Improved /doctor, unused skills]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/doctor` reports skills, MCP servers and plugins that take up context without being used.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/skills#check-your-setup-with-%2Fdoctor
        terms: [unused skills, context cost]
