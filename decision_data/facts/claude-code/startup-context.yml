title: What a new conversation starts with
subjects: [always-on context, skill descriptions, Changed tool search]
statements:
  - seen: "2.1.304"
    recorded: 2027-01-02
    text: >-
      Before your first message, the context already holds `CLAUDE.md`, auto memory, skill descriptions
      and the names of MCP tools.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/context-window#what-the-timeline-shows
        terms: [Before you type anything, skill descriptions]
      - kind: experiment
        name: startup-context
        outcome: instructions, memory, skill description, tool name
