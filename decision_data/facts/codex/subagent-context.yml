title: What a subagent knows
subjects: [fork_turns, fork_context]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: >-
      A subagent can start with the whole conversation or with none of it. The model chooses when it
      starts the subagent.
    advice: Say which you want in your request.
    evidence:
      - kind: source
        release: "0.177.4"
        terms: [fork_turns]
        note: The program's instructions to the model. The default can differ by model.
      - kind: experiment
        name: subagent-carries
        outcome: instructions
      - kind: experiment
        name: subagent-inherits
        outcome: chat, files, instructions, skills
