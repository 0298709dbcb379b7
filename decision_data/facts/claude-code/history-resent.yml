title: What each request carries
subjects: [whole conversation again, full conversation]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Every request carries the whole conversation, and each round of tool calls is another request. A
      short question late in a session is charged for all of it, at the cached rate while the cache is
      warm.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#why-usage-climbs-in-a-long-session
        terms: [full conversation, every request]
      - kind: docs
        url: https://code.claude.com/docs/en/costs#why-usage-climbs-in-a-long-session
        terms: [cached token rate, one-line question]
      - kind: experiment
        name: history-resent
        outcome: whole, 5 requests
        note: It shows what is sent. What that costs is the vendor's word.
