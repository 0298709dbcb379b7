title: An edit to the instruction file
subjects: [AGENTS.md]
statements:
  - seen: "1.0.102"
    recorded: 2027-01-04
    text: >-
      An edit to the root `AGENTS.md` does not reach the model with your next message. It does after `/new`.
    evidence:
      - kind: experiment
        name: instructions-edited
        outcome: new conversation
