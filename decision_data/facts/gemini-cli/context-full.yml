title: The error when the window is full
statements:
  - seen: "0.14.0"
    recorded: 2027-01-02
    text: >-
      A request that is too big for the window fails with a message like `The input token count (1054016)
      exceeds the maximum number of tokens allowed (1048576).` Users report that `/compress` can fail at
      that point too.
    conditions: Later releases were not tested.
    evidence:
      - kind: report
        url: https://github.com/google-gemini/gemini-cli/issues/13006
        terms: [exceeds the maximum number of tokens allowed]
        note: The error, on 0.14.0. Read in an excerpt of the thread.
      - kind: report
        url: https://github.com/google-gemini/gemini-cli/issues/12115
        terms: [cannot compress]
        note: Compression failed as well. Read in an excerpt of the thread.
