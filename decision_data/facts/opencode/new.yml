title: Starting a new conversation
subjects: [/new, /clear]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/new`, or `/clear`, starts a conversation that has `AGENTS.md` and nothing of the old chat, its
      files or its skills. A command in the background keeps running.
    evidence:
      - kind: experiment
        name: new-carries
        outcome: instructions; job runs; all resumed
      - kind: experiment
        name: clear-aliases
        outcome: "all: instructions, job runs"
