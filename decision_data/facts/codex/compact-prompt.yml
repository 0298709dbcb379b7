title: Changing the summary prompt
subjects: [compact_prompt, experimental_compact_prompt_file]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-04
    text: >-
      `compact_prompt` in `config.toml` replaces the prompt that asks for the summary. It is not sent to a
      provider that compacts on its own side.
    conditions: OpenAI's service, the default provider, is one that does.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/config-file/config-reference
        terms: [Inline override, compaction prompt]
        note: A copy of 2026-05-04, from the page's former address.
      - kind: experiment
        name: summary-prompt
        outcome: replaces; ignored by a provider that compacts
      - kind: report
        url: https://github.com/openai/codex/issues/34428
        terms: [remote compaction paths, config.compact_prompt]
        note: A user's reading of the code of 0.150.1.
