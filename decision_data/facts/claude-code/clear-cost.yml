title: What `/clear` costs
subjects: [Changed /clear, /clear now]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: '`/clear` itself uses no tokens, whatever the size of the conversation.'
    conditions: >-
      The new conversation still pays for its start-up context and for any file it has to read again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/costs#why-usage-climbs-in-a-long-session
        terms: [/clear, costs nothing]
      - kind: experiment
        name: clear-requests
        outcome: "0 requests; same tools, system prompt"
      - kind: experiment
        name: clear-carries
        outcome: instructions
