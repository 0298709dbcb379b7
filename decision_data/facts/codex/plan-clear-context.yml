title: Clearing the context when you approve a plan
subjects: [clear context and implement]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      When a plan is ready, `Yes, clear context and implement` starts a new conversation with the plan as
      its first prompt.
    conditions: We have not tried it.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [clear context and implement]
        note: The program's own menu text.
      - kind: report
        url: https://github.com/openai/codex/pull/17499
        terms: [clear context and implement]
        note: The merged pull request, read in an excerpt.
