title: Forking the conversation
subjects: [/fork]
statements:
  - seen: "1.19.5"
    recorded: 2027-01-02
    text: >-
      `/fork` and then `Full session` moves you into a copy that has the chat, the files that were read,
      `AGENTS.md` and the skills in use. The original stays in `/resume`.
    evidence:
      - kind: experiment
        name: fork-carries
        outcome: chat, files, instructions, skills
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
