title: The `Usage credits required for 1M context` error
subjects: [Usage credits required for 1M]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `Usage credits required for 1M context` means that your plan gives this model its 1M window only
      through usage credits. It does not mean that your allowance is spent.
    changes:
      - release: "2.1.311"
        text: >-
          Before 2.1.311, a session with the standard window could also stop on it after growing past 200K
          tokens.
        advice: Update if you see this error with the standard window.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#usage-credits-required-for-1m-context
        terms: [1M-token extended context window, only includes it through usage credits]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#usage-credits-required-for-1m-context
        terms: [entitlement check, not a quota exhaustion]
      - kind: changelog
        release: "2.1.311"
        terms: [standard-context sessions, Usage credits required for 1M context]
