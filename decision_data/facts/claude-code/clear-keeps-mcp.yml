title: MCP servers after `/clear`
subjects: [disappearing after /clear, MCP servers after /clear]
statements:
  - since: "2.1.136"
    recorded: 2027-01-02
    text: MCP servers stay available after `/clear` in VS Code, JetBrains and the Agent SDK.
    advice: Update if your MCP tools are gone after `/clear`.
    evidence:
      - kind: changelog
        release: "2.1.136"
        terms: [MCP servers, disappearing after]
