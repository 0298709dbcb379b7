question: What does the first request of a conversation already hold?
agents: [claude-code]
protocol:
  - Put a different code word in `CLAUDE.md`, in auto memory and in a skill's description.
  - Add an MCP server with one tool, and put code words in the tool's name and description.
  - Send a message, and look for each word in the request.
outcomes:
  instructions, memory, skill description, tool name: "`CLAUDE.md`, auto memory, the skill's description and the MCP tool's name, but not the tool's description."
