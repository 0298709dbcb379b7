title: What each request carries
subjects: [whole conversation again, full conversation]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Every request carries the whole conversation, and each round of tool calls is another request. Even
      a short question late in a session sends all of it. A warm cache can serve the part that is repeated.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#why-usage-climbs-in-a-long-session
        terms: [full conversation, every request]
      - kind: experiment
        name: history-resent
        outcome: whole, 5 requests
