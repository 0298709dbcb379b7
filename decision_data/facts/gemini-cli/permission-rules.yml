title: Rules kept outside the conversation
subjects: [commandPrefix, ask_user, workspace policies]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      A rule in a TOML file under `~/.gemini/policies/` can make Gemini CLI ask before a command such
      as `git push`, or refuse it. The program applies the rule, so no summary can drop it.
    conditions: Policy files in a project's own `.gemini/policies` folder have no effect.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/reference/policy-engine
        terms: [define rules, 'allowed, denied', confirmation]
      - kind: docs
        url: https://geminicli.com/docs/reference/policy-engine#priority-system-and-tiers
        terms: [.gemini/policies, not have any effect]
      - kind: docs
        url: https://geminicli.com/docs/reference/policy-engine#policy-locations
        terms: [User, "~/.gemini/policies/"]
      - kind: experiment
        name: push-rule
        outcome: asks
      - kind: experiment
        name: deny-rule
        outcome: refused, limit gone
      - kind: experiment
        name: project-policy
        outcome: ignored
