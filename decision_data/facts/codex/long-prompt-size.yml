title: The size at which a prompt costs more
subjects: [long context]
statements:
  - seen: "0.152.1"
    recorded: 2027-01-02
    text: >-
      On GPT-5.6, a request whose prompt has more than {value} tokens is charged at higher prices as a
      whole.
    value: 272000
    conditions: API prices, known only from a third party. Other models may differ.
    evidence:
      - kind: report
        url: https://github.com/dust-tt/dust/pull/31666
        terms: [above 272K input tokens]
        note: >-
          It quotes the vendor's prices, which we could not open. Read in an excerpt of the thread. The
          release is the latest on that day.
