title: Subagents under `opencode run`
subjects: [permission requests]
statements:
  - since: "1.18.20"
    recorded: 2027-01-04
    text: >-
      In OpenCode 1, `opencode run` answers a subagent's requests for permission.
      Before 1.18.20 they got no answer.
    advice: Update before a script of yours delegates.
    evidence:
      - kind: changelog
        release: "1.18.20"
        terms: [permission requests, subagents, opencode run]
