title: Sharing a session by a link
subjects: [session sharing]
statements:
  - since: "1.19.1"
    recorded: 2027-01-04
    text: >-
      Sessions can no longer be shared by a link or imported from one, and earlier links have stopped
      working.
    advice: Hand work over in a file of notes, and replace any share links that you kept.
    evidence:
      - kind: changelog
        release: "1.19.1"
        terms: [Session sharing, discontinued]
