title: An edit to the instruction file
subjects: [AGENTS.md]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-04
    text: >-
      An edit to the root `AGENTS.md` reaches the model with your next message.
    evidence:
      - kind: experiment
        name: instructions-edited
        outcome: next message
