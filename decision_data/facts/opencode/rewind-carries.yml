title: What stays after a rewind
subjects: []
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: After `/undo`, the earlier chat, files, skills and `AGENTS.md` stay in the context.
    evidence:
      - kind: experiment
        name: rewind-carries
        outcome: chat, files, instructions, skills
