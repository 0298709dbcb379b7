title: The price of output after a long prompt
subjects: [long context]
statements:
  - seen: "0.152.1"
    recorded: 2027-01-02
    text: On GPT-5.6, output costs {value} times as much in a request with a long prompt.
    value: 1.5
    conditions: API prices, known only from a third party. Other models may differ.
    evidence:
      - kind: report
        url: https://github.com/dust-tt/dust/pull/31666
        terms: [2x input, 1.5x output]
        note: >-
          It quotes the vendor's prices, which we could not open. Read in an excerpt of the thread. The
          release is the latest on that day.
