title: How skills enter the context
subjects: [activate_skill, SKILL.md]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: >-
      A session starts with each skill's name and description, but not its body. The body joins the
      conversation history when the skill is activated.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/skills#how-it-works
        terms: [name and description, system prompt]
      - kind: docs
        url: https://geminicli.com/docs/cli/skills#how-it-works
        terms: [SKILL.md, added, conversation history]
      - kind: experiment
        name: skill-loading
        outcome: name, description
