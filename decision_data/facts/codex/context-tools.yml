title: Tools with which the model manages its context
subjects: [new_context, get_context_remaining, context_management]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      With `features.context_management.experimental_mode` on in `config.toml`, Codex keeps notes and a
      searchable history in place of one summary. The program has a `new_context` tool, with which the
      model starts a fresh context window, and a `get_context_remaining` tool.
    conditions: >-
      It is experimental and off by default, and needs a ChatGPT sign-in on Plus, Pro or Pro Lite. We have
      not tried it.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [new_context, get_context_remaining]
        note: The program's own tool names and prompts.
      - kind: docs
        url: https://learn.chatgpt.com/docs/config-file/config-reference
        terms: [features.context_management.experimental_mode, notes and searchable history]
        note: Read in an excerpt of an undated copy from the second half of 2026.
