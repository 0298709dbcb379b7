title: Turning prompt caching on or off
subjects: [DISABLE_PROMPT_CACHING]
statements:
  - seen: "2.1.293"
    recorded: 2027-01-02
    text: >-
      Prompt caching is on without any set-up. `DISABLE_PROMPT_CACHING=1` turns it off.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching
        terms: ["handles prompt caching for you"]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#disable-prompt-caching
        terms: ["DISABLE_PROMPT_CACHING", "Disable for all models"]
      - kind: experiment
        name: cache-marks
        outcome: "default: 5m 5m; promptCacheTtl: 1h 5m; subagentPromptCacheTtl: 5m 1h; disabled: none none"
