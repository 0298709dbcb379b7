title: The tools of a subagent
subjects: [Changed background subagents, subagents being unable to use, tool pool]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A subagent in the background keeps every MCP tool but only some built-in ones. A forked subagent has
      all the tools of the main conversation.
    changes:
      - release: "2.1.311"
        text: >-
          Before 2.1.311, a subagent could not use an MCP server that finished connecting after it
          started.
        advice: On an older release, wait for MCP servers to connect before you delegate.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#available-tools
        terms: [background subagent keeps every MCP tool]
      - kind: docs
        url: https://code.claude.com/docs/en/sub-agents#available-tools
        terms: [skip both filters, exact tool pool]
      - kind: changelog
        release: "2.1.311"
        terms: [finish connecting after the subagent starts]
