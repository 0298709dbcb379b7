title: Rules kept outside the conversation
subjects: [prefix_rule, execpolicy, .rules]
statements:
  - seen: "0.128.0"
    recorded: 2027-01-02
    text: >-
      A `prefix_rule` in `~/.codex/rules/default.rules` can make Codex ask before a command such as `git
      push`, or refuse it. The program applies the rule, so no summary can drop it.
    conditions: >-
      Rules are experimental, govern commands that run outside the sandbox, and load at start-up.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/rules#create-a-rules-file
        terms: [Create, config layer, "~/.codex/rules/default.rules"]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/agent-configuration/rules#understand-rule-fields
        terms: [most restrictive, forbidden, prompt]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: experiment
        name: push-rule
        outcome: asks
        not_run: The runs had Codex's own sandbox off, and added no rule during a session.
      - kind: experiment
        name: deny-rule
        outcome: refused, limit kept
