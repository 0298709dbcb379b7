title: The price of a cache read on Fable 5.2
subjects: [Claude Fable 5.2, Fable 5.2 cache reads]
statements:
  - seen: "2.1.321"
    recorded: 2027-01-02
    text: On Fable 5.2, a cache read costs {value} times the base input price.
    value: 0.025
    evidence:
      - kind: changelog
        release: "2.1.321"
        terms: [$8/$40, $0.20/Mtok cache reads]
        note: $0.20 over $8 is 0.025.
