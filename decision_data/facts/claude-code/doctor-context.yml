title: Finding unused context
subjects: [Changed /doctor, Improved /doctor, unused skills]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/doctor` reports skills, MCP servers and plugins that take up context without being used.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [/doctor, unused skills, context cost]
      - kind: source
        release: "2.1.358"
        terms: ["find unused skills, MCP servers, and plugins versus their context cost"]
        note: The description of the skill that `/doctor` runs.
