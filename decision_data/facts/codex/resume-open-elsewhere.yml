title: Resuming a session that is open in another app
subjects: [open in another app]
statements:
  - since: "0.154.0"
    recorded: 2027-01-04
    text: A session that is open in another app resumes as a transcript that you can only read.
    advice: Close it in the other app, and try again.
    changes:
      - release: "0.157.0"
        text: Since 0.157.0, `f` forks it from there.
        advice: Press `f` to go on in a copy, without closing the other app.
    evidence:
      - kind: changelog
        release: "0.154.0"
        terms: [open in another app, read-only transcript]
      - kind: changelog
        release: "0.157.0"
        terms: [shortcut to fork conversations]
