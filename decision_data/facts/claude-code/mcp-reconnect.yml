title: Reconnecting an MCP server
subjects: [/mcp reconnect]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `/mcp reconnect` followed by a name connects that MCP server again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/commands#all-commands
        terms: [reconnect, with a server name]
