title: A hook at the end of a session
subjects: [SessionEnd]
statements:
  - seen: "0.177.4"
    recorded: 2027-01-02
    text: A `SessionEnd` hook runs when the main conversation ends, and not for subagents.
    conditions: It gets one second by default, and three at most.
    evidence:
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks
        terms: [When the main thread ends, SessionEnd]
        note: Read in an excerpt of an undated copy from the second half of 2026.
      - kind: docs
        url: https://learn.chatgpt.com/docs/hooks#config-shape
        terms: [SessionEnd, second by default]
