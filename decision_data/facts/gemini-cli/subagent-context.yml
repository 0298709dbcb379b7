title: What a subagent is given
subjects: [subagent context]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-04
    text: The `generalist` subagent gets its brief and `GEMINI.md`, and nothing of your chat.
    evidence:
      - kind: experiment
        name: subagent-carries
        outcome: instructions
