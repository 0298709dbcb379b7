title: Sharing a session by a link
subjects: [session sharing]
statements:
  - since: "1.19.1"
    recorded: 2027-01-04
    text: >-
      OpenCode 1 can no longer share a session by a link or import one from it, and earlier links have
      stopped working.
    advice: Hand work over in a file of notes, and replace any share links that you kept.
    evidence:
      - kind: changelog
        release: "1.19.1"
        terms: [Session sharing, discontinued]
