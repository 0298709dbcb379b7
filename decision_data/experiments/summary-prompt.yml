question: Does Codex ask for the summary with your `compact_prompt`?
agents: [codex]
protocol:
  - As a control, compact without the setting, and note the words that ask for the summary.
  - Set `compact_prompt` to a code word, compact, and read the request.
  - Do the same with a provider that compacts on its own side, as OpenAI's does.
outcomes:
  replaces; ignored by a provider that compacts: Yes, in place of its own prompt, unless the provider compacts on its own side.
limits: OpenAI's own service is not tested.
