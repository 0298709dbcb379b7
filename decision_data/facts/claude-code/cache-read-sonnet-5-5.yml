title: The price of a cache read on Sonnet 5.5
subjects: [Sonnet 5.5 cache reads]
statements:
  - seen: "2.1.284"
    recorded: 2027-01-02
    text: On Sonnet 5.5, a cache read cost {value} times the base input price.
    value: 0.1
    evidence:
      - kind: changelog
        release: "2.1.284"
        terms: [$2/$10, $0.20/Mtok cache reads]
  - since: "2.1.296"
    recorded: 2027-01-02
    text: On Sonnet 5.5, a cache read costs {value} times the base input price.
    value: 0.05
    advice: 'Redo any sum that used the old rate: a warm history now costs half as much to read.'
    evidence:
      - kind: changelog
        release: "2.1.296"
        terms: [Sonnet 5.5 cache reads, $0.10]
        note: $0.10 over the input price of $2 is 0.05.
