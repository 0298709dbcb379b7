title: How many corrections to try before clearing
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Anthropic advises that once {value} corrections have failed, you run `/clear` and write a better
      prompt instead of correcting again.
    value: two
    contradicts: Clear after the third correction of the same mistake.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/best-practices#steer-the-session
        terms: [two failed corrections, /clear]
        note: >-
          Read in an excerpt of an undated copy, later than August 2026. The August copy gives the same
          advice under another heading.
