title: What rewind removes
subjects: [/rewind, rewind]
statements:
  - seen: "0.72.0"
    recorded: 2027-01-02
    text: Rewinding deletes the later turns from the session, and the model forgets them.
    advice: Run `/resume save <tag>` first if you may want those turns back.
    evidence:
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [Rewinding, destructive, session history]
      - kind: docs
        url: https://geminicli.com/docs/cli/rewind#key-considerations
        terms: [loses all memory, removed]
      - kind: experiment
        name: rewind-then-resume
        outcome: gone
