title: The error when a request has too many bytes
subjects: [request is too large]
statements:
  - seen: "1.0.71"
    recorded: 2027-01-04
    text: >-
      Users report that a request of about 5 MB fails with `The request is too large to send through CAPI
      Responses`, even with room in the context window. `/compact` can fail then too.
    conditions: Later releases were not tested.
    evidence:
      - kind: report
        url: https://github.com/github/copilot-cli/issues/4183
        terms: [too large to send through CAPI Responses]
        note: On 1.0.71. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/github/copilot-cli/issues/4424
        terms: [compaction cannot complete]
        note: On a preview of 1.0.78. Read in an excerpt of the thread.
