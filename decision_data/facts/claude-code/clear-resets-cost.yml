title: The session's cost after `/clear`
subjects: [session cost, cost counter]
statements:
  - since: "2.1.211"
    recorded: 2027-01-02
    text: >-
      `/clear` sets the cost shown for the session back to zero.
    advice: Note the cost before you clear if you add up a day.
    evidence:
      - kind: changelog
        release: "2.1.211"
        terms: [/clear, session cost counter]
