title: The price of a cache read on Opus 5.5
subjects: [Claude Opus 5.5, Opus 5.5 cache reads]
statements:
  - seen: "2.1.280"
    recorded: 2027-01-02
    text: On Opus 5.5, a cache read costs {value} times the base input price.
    value: 0.05
    evidence:
      - kind: changelog
        release: "2.1.280"
        terms: [$4/$20, $0.20/Mtok cache reads]
        note: $0.20 over $4 is 0.05.
