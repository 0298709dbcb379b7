title: The error about input length and `max_tokens`
subjects: [max_tokens]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      `input length and max_tokens exceed context limit` means that the conversation and the room kept for
      the reply do not fit the window together. Claude Code retries with less room for the reply, and
      compacts if that cannot fit.
    changes:
      - release: "2.1.218"
        text: Before 2.1.218, it could keep retrying a request that did not fit.
        advice: Update. On an older release, save your notes and run `/compact`.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#automatic-retries
        terms: [retries with a reduced, compacts instead]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#automatic-retries
        terms: [Before v2.1.218, reduced request]
      - kind: source
        release: "2.1.358"
        terms: [exceed context limit]
        note: The words by which the program knows the error.
      - kind: experiment
        name: no-room-for-reply
        outcome: "10000 left: shorter reply; 100 left: compacts"
