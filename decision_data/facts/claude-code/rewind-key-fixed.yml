title: Esc twice in long sessions
subjects: [Esc Esc, rewind picker]
statements:
  - since: "2.1.216"
    recorded: 2027-01-02
    text: Esc twice opens the rewind menu in a long session with background tasks too.
    advice: If Esc twice does nothing, type `/rewind`, and update.
    evidence:
      - kind: changelog
        release: "2.1.216"
        terms: [Esc-Esc, rewind picker]
