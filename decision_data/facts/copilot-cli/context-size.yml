title: Reading the context size
subjects: [/context]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: >-
      `/context` shows the tokens in use, their share of the window and what takes them up.
    conditions: With a provider of your own, the figure is Copilot CLI's own count.
    evidence:
      - kind: experiment
        name: size-display
        outcome: own-count
      - kind: docs
        url: https://docs.github.com/en/copilot/concepts/agents/copilot-cli/context-management#checking-your-context-usage
        terms: [/context, context window usage]
        note: An undated copy.
