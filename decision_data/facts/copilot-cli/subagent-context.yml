title: What a subagent is given
subjects: [include-custom-instructions]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-02
    text: A general-purpose subagent gets its brief and `AGENTS.md`, and nothing of your chat.
    evidence:
      - kind: experiment
        name: subagent-carries
        outcome: instructions
