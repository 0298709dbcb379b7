title: Summarising only part of a conversation
subjects: [Summarize from here, Summarize up to here]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      In `/rewind`, `Summarize from here` condenses a chosen message and what follows it, and `Summarize up
      to here` condenses what came before it.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-and-summarize
        terms: [Summarize from here, from this point forward]
      - kind: docs
        url: https://code.claude.com/docs/en/checkpointing#rewind-and-summarize
        terms: [Summarize up to here, before this point]
      - kind: experiment
        name: summarize-part
        outcome: "from: 1; up to: 2, 3"
