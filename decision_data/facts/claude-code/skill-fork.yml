title: What a skill with `context` set to `fork` sees
subjects: ["context: fork"]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      A skill with `context: fork` runs in a subagent that does not get your conversation, despite the
      name.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/skills#run-skills-in-a-subagent
        terms: ["run in isolation", "access to your conversation history"]
      - kind: experiment
        name: skill-by-name
        outcome: "project: with chat; personal: with chat; forked: without chat"
