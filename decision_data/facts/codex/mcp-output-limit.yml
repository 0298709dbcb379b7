title: Limiting the output of one MCP tool
subjects: [output_token_limit]
statements:
  - since: "0.152.0"
    recorded: 2027-01-04
    text: Each MCP tool can have its own `output_token_limit`.
    advice: Set it for the one tool that fills your context, and leave the general limit alone.
    evidence:
      - kind: changelog
        release: "0.152.0"
        terms: [Individual MCP tools, output_token_limit]
      - kind: source
        release: "0.177.4"
        terms: [output_token_limit]
        note: The setting is in the program.
