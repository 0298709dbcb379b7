title: Queueing a message from another terminal
subjects: [codex queue]
statements:
  - since: "0.149.0"
    recorded: 2027-01-04
    text: >-
      `codex queue --thread NAME --message TEXT` queues a message for a session that already exists.
    advice: Use it to hand a session its next task from a script.
    changes:
      - release: "0.166.0"
        text: Since 0.166.0, `--resume` also wakes a session that is not loaded.
        advice: Add `--resume` if the session may be closed.
    evidence:
      - kind: changelog
        release: "0.149.0"
        terms: [codex queue, existing local or remote sessions]
      - kind: source
        release: "0.177.4"
        terms: [Queue a message for an existing session]
        note: The program's own help text.
      - kind: changelog
        release: "0.166.0"
        terms: [codex queue --resume]
