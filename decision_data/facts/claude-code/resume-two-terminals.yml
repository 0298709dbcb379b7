title: One session in two terminals
subjects: [turns made in another terminal, open in another terminal, two terminals]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      If you resume one session in two terminals, both write into the same transcript. A later resume loads
      only the turns of the terminal that wrote last.
    contradicts: One session in two terminals mixes their messages, and loses none.
    changes:
      - release: "2.1.285"
        text: Since 2.1.285, resuming a session that runs in the background opens that session.
        advice: Fork the session if you want a second copy of it.
      - release: "2.1.335"
        text: Before 2.1.335, `/exit` in the idle terminal could hide the turns made in the other.
        advice: Update, and keep each session open in one terminal only.
    advice: Add `--fork-session` in the second terminal.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#branch-a-session
        terms: [two terminals, one transcript]
      - kind: docs
        url: https://code.claude.com/docs/en/sessions#branch-a-session
        terms: [resume that session later, can be missing]
      - kind: changelog
        release: "2.1.285"
        terms: [running in the background, now open that session]
      - kind: changelog
        release: "2.1.335"
        terms: [hiding turns made in another terminal]
      - kind: experiment
        name: two-terminals
        outcome: only the last
