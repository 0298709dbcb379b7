title: The size at which a prompt costs more
subjects: [long context]
statements:
  - seen: "0.58.0"
    recorded: 2027-01-02
    text: >-
      On Gemini 3 Pro and 3.1 Pro, a request whose prompt has more than {value} tokens is charged at
      higher prices as a whole.
    value: 200000
    conditions: API prices, known only from a third party. Other models may differ.
    evidence:
      - kind: report
        url: https://github.com/dust-tt/dust/pull/31666
        terms: [up to 200K input tokens]
        note: >-
          It quotes the vendor's prices, which we could not open. Read in an excerpt of the thread. The
          release is the latest on that day.
