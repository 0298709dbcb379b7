title: Forking from a script
subjects: [codex exec fork]
statements:
  - since: "0.148.0"
    recorded: 2027-01-04
    text: >-
      `codex exec fork`, with a session's id and a prompt, runs that prompt in a copy of the session.
    advice: Use it in place of `codex exec resume` when a script must leave the session as it is.
    evidence:
      - kind: changelog
        release: "0.148.0"
        terms: [Fork sessions, codex exec fork]
      - kind: source
        release: "0.177.4"
        terms: [Fork a previous session by id into a new session]
        note: The program's own help text.
