title: Forking the conversation
subjects: [/fork, /branch]
statements:
  - since: "1.0.45"
    recorded: 2027-01-02
    text: >-
      `/fork` moves you into a copy that has the chat, the files that were read, `AGENTS.md` and the
      skills in use. The original stays in `/resume`.
    advice: Save your files first, since the fork works in the same one.
    changes:
      - release: "1.0.88"
        text: Since 1.0.88 it also works during a turn.
        advice: Let the turn end first, unless the two will work on different files.
    evidence:
      - kind: experiment
        name: fork-carries
        outcome: chat, files, instructions, skills
      - kind: experiment
        name: fork-and-return
        outcome: own turns, shared files
      - kind: changelog
        release: "1.0.45"
        terms: [/fork, independent session]
      - kind: changelog
        release: "1.0.88"
        terms: [/fork, during active turns]
      - kind: experiment
        name: fork-during-turn
        outcome: forks, original goes on
