title: The price of input in a long prompt
subjects: [long context]
statements:
  - seen: "0.58.0"
    recorded: 2027-01-02
    text: On Gemini 3 Pro and 3.1 Pro, input costs {value} times as much in a request with a long prompt.
    value: 2
    conditions: API prices, known only from a third party. Other models may differ.
    evidence:
      - kind: report
        url: https://github.com/dust-tt/dust/pull/31666
        terms: [2/12, 4/18 above]
        note: >-
          It quotes the vendor's prices, which we could not open. Read in an excerpt of the thread. The
          release is the latest on that day.
