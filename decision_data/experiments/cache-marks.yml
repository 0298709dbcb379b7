question: What caching does Claude Code ask for, and which settings change that?
agents: [claude-code]
protocol:
  - Have the agent start a subagent. Read the cache marks of a request of each, and the lifetime that they ask for.
  - Repeat with `promptCacheTtl` set to `1h`, with `subagentPromptCacheTtl` set to `1h`, and with `DISABLE_PROMPT_CACHING=1`.
  - Report the main conversation's lifetime, then the subagent's. A mark that names none asks for five minutes.
outcomes:
  "default: 5m 5m; promptCacheTtl: 1h 5m; subagentPromptCacheTtl: 5m 1h; disabled: none none": Five minutes by default. Each setting changes its own requests, and the variable removes every mark.
