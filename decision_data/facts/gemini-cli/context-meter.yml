title: What the context percentage means
subjects: [context window display, context percentage]
statements:
  - seen: "0.32.1"
    recorded: 2027-01-02
    text: The percentage in the footer was the share of the context window still free.
    evidence:
      - kind: source
        release: "0.32.1"
        url: https://github.com/google-gemini/gemini-cli/blob/v0.32.1/packages/cli/src/ui/components/ContextUsageDisplay.tsx
        terms: [percentageLeft]
  - since: "0.33.0"
    recorded: 2027-01-02
    text: The percentage in the footer is the share of the context window already used.
    advice: Read a high percentage as nearly full.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/changelogs
        terms: [inverted, context window display, usage]
      - kind: source
        release: "0.72.0"
        terms: [context-used]
