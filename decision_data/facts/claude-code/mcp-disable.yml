title: Turning off an MCP server
subjects: [/mcp disable]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/mcp disable` followed by a name turns that MCP server off.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [disable, with a server name]
