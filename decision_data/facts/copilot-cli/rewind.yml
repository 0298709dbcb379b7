title: Going back to an earlier message
subjects: [/rewind, /undo]
statements:
  - since: "1.0.13"
    recorded: 2027-01-02
    text: >-
      `/rewind` lists your messages and drops the one that you pick, with all that followed. The earlier
      chat, files, skills and `AGENTS.md` stay in the context.
    advice: Fork first if you may want the later turns.
    evidence:
      - kind: experiment
        name: rewind-carries
        outcome: chat, files, instructions, skills
      - kind: changelog
        release: "1.0.13"
        terms: [/rewind, timeline picker]
      - kind: experiment
        name: rewind-choices
        outcome: "both: turns, files; conversation: turns"
